/** A seed gives the same bytes within one engine version. Raise it whenever a result changes for the same input. */
export const ENGINE_VERSION = 2;
