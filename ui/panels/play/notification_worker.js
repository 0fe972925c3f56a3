// A service worker that handles no requests. It brings up the page whose notification was tapped.

const worker = /** @type {any} */ (self);

/** @param {string} address */
async function bringUp(address) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (pages.find(({ url }) => url === address)?.focus() ?? worker.clients.openWindow(address));
}

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.tag));
});
