/** What the build puts in front of a later script. `words` are the extras', and the last two the workshop's. */
declare const BUILT: {
  style: string;
  icons: string;
  words: Record<string, Record<string, string>>;
  worker: string;
  gameMessages: any;
};
