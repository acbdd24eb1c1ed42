// Installs the service worker that keeps the site for offline use.

const settleMs = 1000; // The first frames come before the downloads.

export function keepOffline() {
  // An embed is a guest on someone else's page, and leaves nothing behind.
  if (window.parent !== window || !("serviceWorker" in navigator)) return;
  // A browser may refuse, as some do in private windows. The page then works online only.
  setTimeout(() => navigator.serviceWorker.register("service-worker.js").catch(() => {}), settleMs);
}
