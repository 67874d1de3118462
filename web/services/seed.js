/** A seed for a drill or a simulation, from which Python deals the same cards each time. */
export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
