// Says why a page cannot start. It is no module, and keeps to ES2015, so that an old browser can run it.

(function () {
  const TOO_OLD =
    "This browser is too old for Tableside. Update it, or use another: " +
    "it needs iOS 16.5, Safari 16.5, Chrome 112 or Firefox 128, or later. " +
    "On a television, show a computer's screen instead, by an HDMI cable or by casting its tab.";
  const NO_COOKIES =
    "Tableside needs cookies to remember your seat. " +
    "Allow cookies and site data for this address in the browser's settings, then reload this page.";
  const CUT_SHORT = "This page did not load whole. Check the connection, then reload it.";

  function isRecent() {
    const hasImportMaps = HTMLScriptElement.supports && HTMLScriptElement.supports("importmap");
    return hasImportMaps && CSS.supports("selector(&)") && "registerProperty" in CSS;
  }

  function keepsCookies() {
    try {
      document.cookie = "tableside-test=1; SameSite=Lax; max-age=5";
      return navigator.cookieEnabled && document.cookie.includes("tableside-test") && Boolean(sessionStorage);
      // eslint-disable-next-line no-unused-vars
    } catch (blocked) {
      return false;
    }
  }

  /** @param {string} words */
  function say(words) {
    const sentence = document.createElement("p");
    sentence.className = "cannot-start";
    sentence.setAttribute("role", "alert");
    sentence.textContent = words;
    document.body.insertBefore(sentence, document.body.firstChild);
  }

  if (!isRecent()) say(TOO_OLD);
  else if (!keepsCookies()) say(NO_COOKIES);
  else addEventListener("load", () => document.querySelector("main") || say(CUT_SHORT));
})();
