// What scripts/site/assemble.js supplies when it bundles the service worker.
declare const RELEASE: {
  id: string;
  files: Record<string, { integrity: string; fingerprinted: boolean }>;
};
