// The system's notifications. They go through a service worker, since Android's browsers allow no other way.

/** Plain http has none, unless the page is on this very computer. */
export const canNotify = () => "Notification" in window && "serviceWorker" in navigator;

/** @param {string} path The worker's. @returns {Promise<ServiceWorkerRegistration>} */
async function registered(path) {
  const registration = await navigator.serviceWorker.register(path);
  const worker = registration.installing ?? registration.waiting;
  while (worker && !registration.active && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

/** One after another, so that a notification is never withdrawn before it is shown. */
let queue = Promise.resolve();

/**
 * Replaces this page's notification, or with no title withdraws it.
 * @param {string} workerPath @param {string} title @param {NotificationOptions} [options]
 */
export function setNotification(workerPath, title, options) {
  if (!canNotify() || Notification.permission !== "granted") return;
  const tag = location.href;
  const replace = async () => {
    const registration = await registered(workerPath);
    for (const shown of await registration.getNotifications({ tag })) shown.close();
    if (title) await registration.showNotification(title, { ...options, tag });
  };
  queue = queue.then(replace).catch((error) => console.warn("No notification:", error));
}
