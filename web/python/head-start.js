// On a first visit, index.html begins the longest download before there is a worker to take it.

/**
 * Gives that download, once. It goes piece by piece, since Safari cannot hand over a stream.
 * @returns {HeadStart | undefined}
 */
export function takeHeadStart() {
  const begun = self.HEAD_START;
  if (!begun) return;
  self.HEAD_START = undefined;
  const { port1, port2 } = new MessageChannel();
  relay(begun.response, port1).then(
    () => port1.postMessage("done"),
    () => port1.postMessage("failed"),
  );
  return { url: new URL(begun.url, location.href).href, port: port2 };
}

/**
 * @param {Promise<Response | null>} coming
 * @param {MessagePort} port
 */
async function relay(coming, port) {
  const response = await coming;
  if (!response?.ok || !response.body) throw new Error("The download failed");
  const reader = response.body.getReader();
  port.onmessage = () => reader.cancel();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    port.postMessage(read.value, [read.value.buffer]);
  }
}
