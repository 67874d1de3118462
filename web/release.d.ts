/** The generated list in release.js. Each group of files gives their SHA-256 hashes by path. */
interface Release {
  id: string;
  /** Changes with the code that charts and accounts come from. */
  edition: string;
  runtime: { url: string; bytes: number; hashes: Record<string, string> };
  page: Record<string, string>;
  /** What the table needs before it can be played. */
  engine: Record<string, string>;
  analysis: Record<string, string>;
  /** By language, what boot.js says when nothing else can be loaded. */
  last_words: Record<string, Record<string, string>>;
}

/** What a worker is told first. `isServed` is whether the service worker answers for it. */
interface WorkerStart {
  release: Release;
  isServed: boolean;
  isIos: boolean;
  languages: readonly string[];
  /** The best of those that has a catalogue. */
  language: string;
  headStart?: HeadStart;
}

/** A download that the page has begun. The port gives its pieces, and then "done" or "failed". */
interface HeadStart {
  url: string;
  port: MessagePort;
}

declare var RELEASE: Release;
/** From index.html, on a first visit. */
declare var HEAD_START: { url: string; response: Promise<Response | null> } | undefined;
/** From boot.js. */
declare var BOOT: { isTooOld: boolean; reloadAfresh: () => void };
