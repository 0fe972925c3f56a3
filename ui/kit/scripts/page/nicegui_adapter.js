// With nicegui_drawing.js, the only script that uses NiceGUI's internals. Both run after nicegui.js, and before
// the page is mounted. The server's half is nicegui_adapter.py.

import { watchLink } from "./link_watch.js";
import { acknowledge, addTap, oldestTapWait, reload, sendTapsAgain } from "./pending_taps.js";

const LONGEST_MESSAGE = 990_000;
const STUCK_IMPORT_MS = 5000;

const nicegui = /** @type {any} */ (window);
const { io, throttle } = nicegui;
const NICEGUI_SCRIPT = /** @type {HTMLScriptElement} */ (document.querySelector('script[src$="/nicegui.js"]')).src;

/** When each import of a component began. A browser never retries one, and NiceGUI draws nothing meanwhile. */
const imports = new Set();
const importsOverdueBy = () => performance.now() - Math.min(...imports) - STUCK_IMPORT_MS;

/** @type {(url: string, options: any) => unknown} */
nicegui.io = (url, options) => {
  options.query.beats = true;
  Object.defineProperty(options.query, "next_message_id", { get: () => nicegui.nextMessageId });
  // The link watch reconnects. The timeout frees a dead poll's place among a browser's six connections.
  const socket = io(url, { ...options, reconnection: false, timeout: false, requestTimeout: 20_000 });
  queueMicrotask(() => supervise(socket));
  return socket;
};

// NiceGUI holds back events until its first handshake, and then sends them in any order. They queue here instead.
/** @type {(send: () => void, ...rest: unknown[]) => void} */
nicegui.throttle = (send, ...rest) => {
  const sendNow = () => {
    const { did_handshake } = nicegui;
    nicegui.did_handshake = true;
    send();
    nicegui.did_handshake = did_handshake;
  };
  throttle(() => (nicegui.socket ? sendNow() : setTimeout(sendNow)), ...rest);
};

/** @param {any} socket */
function supervise(socket) {
  const emit = socket.emit.bind(socket);
  let hasGap = false;
  const link = watchLink({
    isWanted: () => socket.active,
    waited: () => Math.max(oldestTapWait(), importsOverdueBy()),
    replace() {
      // An import that is only slow may yet arrive, and a reload would miss the final count.
      if (importsOverdueBy() > 0) return reload();
      // Some phones hang on a WebSocket, so only one that has just worked is tried before polling.
      socket.io.opts.rememberUpgrade = socket.connected;
      if (socket.connected) {
        // The old connection is closed only once the server has the new one, so the player is never shown as away.
        const { engine } = socket.io;
        socket.once("connect", () => engine.close());
        socket.io.engine = undefined;
      }
      socket.io.onclose("replaced");
      socket.receiveBuffer = [];
      hasGap = false;
      socket.connect();
    },
  });

  /** @type {(kind: string, message: object, ...rest: unknown[]) => void} */
  socket.emit = (kind, message, ...rest) => {
    if (kind === "event" && JSON.stringify(message).length < LONGEST_MESSAGE) {
      addTap(({ number, control }) => socket.connected && emit(kind, { ...message, tap: number, touched: !!control }));
    } else if (kind !== "ack") {
      emit(kind, message, ...rest);
    }
  };
  socket.onAny((/** @type {string} */ kind, /** @type {any} */ message) => {
    // A beat repeats the number of the latest message.
    hasGap ||= message._id + (kind === "beat" ? 1 : 0) > nicegui.nextMessageId && !message._starts_over;
    if (hasGap) {
      message._id = -1; // NiceGUI ignores it. The next connection brings the whole page.
      return link.closed();
    }
    if (message._taps) acknowledge(message._taps);
    delete message._taps;
    delete message._starts_over;
    if (kind === "load_js_components") watchImports(message.components);
    else link.heard();
  });
  socket.on("connect", () => {
    sendTapsAgain();
    link.opened();
  });
  socket.on("disconnect", link.closed);
  // NiceGUI's own handler reloads at a timeout, into the browser's error page.
  socket.off("connect_error").on("connect_error", () => {
    // A refusal comes from a server that is there, but no longer has this page.
    if (socket.active) link.closed();
    else reload();
  });
}

/** @param {{key: string}[]} components */
function watchImports(components) {
  const began = performance.now();
  imports.add(began);
  Promise.all(components.map(({ key }) => import(new URL(`../components/${key}`, NICEGUI_SCRIPT).href))).then(
    () => imports.delete(began),
    (error) => {
      // Only a failed fetch is mended by a reload.
      if (error instanceof TypeError) imports.add(-Infinity);
      imports.delete(began);
    },
  );
}
