// What Java cannot reach in the browser. It holds no rule of the game and no wording. Java calls the functions that are
// listed at the end, through rpsls.ui.Script, each with the element that it concerns.
window.rpsls = (() => {
  const find = selector => document.querySelector(selector);
  const tellServer = (type, detail) => document.body.dispatchEvent(new CustomEvent(type, {detail}));

  // ---- Controls that change under a finger

  const CONTROLS = 'vaadin-button, button, a[href]';
  const HOLD_MILLIS = 1000;

  /** What could be pressed when the page was last looked at: its dialog or its view, and each control's spot. */
  let before = {spots: new Map()};

  /** The control that was pressed last and its spot, until a moment after the server has answered. */
  let lastPress;

  function look() {
    const dialog = [...document.querySelectorAll('vaadin-dialog-overlay[opened]')].pop();
    const spots = [...(dialog ?? find('#outlet')).querySelectorAll(CONTROLS)]
      .map(control => [control, {box: control.getBoundingClientRect(), meaning: control.dataset.meaning}])
      .filter(([, spot]) => spot.box.width > 0);
    return {dialog, scene: dialog ?? find('#outlet main > *'), spots: new Map(spots), phase: phase()};
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 8 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 8;
  const stays = (a, b) => a && b && Math.hypot(a.box.x - b.box.x, a.box.y - b.box.y) < 8;

  /** Disables a control for a moment. */
  function hold(control, reason = '') {
    control.dataset.held = reason;
    control.setAttribute('aria-disabled', true);
    clearTimeout(control.release);
    control.release = setTimeout(() => {
      delete control.dataset.held;
      if (!control.matches('[disabled], [data-state=waiting] [data-weapon]')) control.removeAttribute('aria-disabled');
    }, HOLD_MILLIS);
  }

  /**
   * Holds each control that has changed its meaning or taken another's place, so that a tap that was meant for the old
   * one does nothing. When a dialog or a view comes or goes, the only spot that counts is the one that was pressed.
   */
  function holdNewcomers(now) {
    const left = now.scene !== before.scene ? [] : [...before.spots].filter(([control, spot]) => !stays(spot, now.spots.get(control)));
    if (lastPress) left.push([lastPress.control, lastPress]);
    for (const [control, spot] of now.spots) {
      const old = before.spots.get(control);
      const displaces = !stays(old, spot) && left.some(([other, {box}]) => other !== control && overlap(box, spot.box));
      if (old && old.meaning !== spot.meaning) hold(control, 'meaning');
      else if (displaces) hold(control);
    }
  }

  function onClick(event) {
    const control = event.target.closest(CONTROLS);
    if (!control || control.closest('.first-screen')) return;
    // A weapon's key has no spot on the screen that it could have missed.
    if ('held' in control.dataset && (event.isTrusted || !control.dataset.weapon || control.dataset.held === 'meaning')) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    if (control.dataset.share) return void share(control);
    lastPress = {control, box: control.getBoundingClientRect()};
    if ('guarded' in control.dataset) hold(control);
    if (control.matches('vaadin-button:not([disabled]), .opponents > button')) awaitAnswer(control);
  }

  /** A held Enter would click a button again and again. */
  function ignoreHeldKey(event) {
    if (event.repeat && event.target.matches(CONTROLS) && ['Enter', ' '].includes(event.key)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  // ---- The keyboard's focus

  function phase() {
    const state = find('#outlet [data-state]:not(.replay)')?.dataset.state;
    return state === 'waiting' ? 'choosing' : state;
  }

  /** When play begins or ends, the focus goes to the weapons or the result, unless it is in a field or the toolbar. */
  function moveFocus(now) {
    if (!before.phase || now.phase === before.phase || now.dialog || document.activeElement.closest('input:not([hidden] *), header')) return;
    const target = find(now.phase === 'choosing' && find('#rock')?.offsetParent ? '#rock' : '#result');
    target?.focus({preventScroll: true});
    // To someone who taps, a ring round a weapon would look like a choice.
    if (target && !target.matches(':focus-visible')) target.removeAttribute('focus-ring');
  }

  let view;

  /** Views take turns in one scrolling element, so each would begin where the last was left. */
  function scrollNewViewToTop() {
    const last = view;
    view = find('#outlet main > *') ?? last;
    if (last && view !== last) view.parentNode.scrollTop = 0;
  }

  function onPageChange() {
    scrollNewViewToTop();
    matchHistoryToDialogs();
    const now = look();
    holdNewcomers(now);
    moveFocus(now);
    keepAwake();
    recoverFromFatalError();
    const isFirst = !before.isLive && (now.isLive = !!find('#outlet main > :not(:empty)'));
    now.isLive ||= before.isLive;
    // A dialog hides a change from the keyboard until it closes.
    before = now.dialog ? {...now, phase: before.phase} : now;
    if (isFirst) setTimeout(onFirstShown);
  }

  // ---- Requests that are slow, lost or never answered

  const PATIENCE_MILLIS = 15000;
  const unanswered = [];
  const pageState = () => {
    const {match, rounds, state} = find('#outlet [data-match]')?.dataset ?? {};
    return [location.pathname, match, rounds, state, find('#outlet .progress')?.textContent].join();
  };

  /** A weapon shows as pressed until the server has answered, and the tab remembers any press across a reload. */
  function awaitAnswer(control) {
    const weapons = control.closest('.weapons');
    if (weapons && !weapons.hasAttribute('aria-busy')) {
      control.dataset.pressed = '';
      weapons.setAttribute('aria-busy', true);
    }
    unanswered.push(control);
    sessionStorage.rpslsPress = JSON.stringify({state: pageState(), round: weapons && +weapons.closest('[data-rounds]').dataset.rounds + 1});
  }

  function answered(controls, press) {
    setTimeout(() => { if (lastPress === press) lastPress = undefined; }, HOLD_MILLIS);
    for (const control of controls) {
      if (unanswered.includes(control)) unanswered.splice(unanswered.indexOf(control), 1);
      delete control.dataset.pressed;
      control.closest('.weapons')?.removeAttribute('aria-busy');
    }
    if (controls.length && !unanswered.length) delete sessionStorage.rpslsPress;
  }

  /** Flow waits for ever for an answer, and sends nothing more meanwhile. The database is the truth, so reload. */
  function watchRequest(request) {
    const carried = [...unanswered], press = lastPress;
    let timer;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => reloadWhenBack(document.body, 0), PATIENCE_MILLIS);
    };
    request.addEventListener('loadstart', wait);
    request.addEventListener('progress', wait);
    request.addEventListener('loadend', () => {
      clearTimeout(timer);
      // Flow answers for an ended session too, but only a reply to a living page is numbered.
      if (request.status === 200 && /"syncId":\d/.test(request.responseText)) answered(carried, press);
    });
  }

  /** Flow stops for good at an internal error, and shows a banner. */
  function recoverFromFatalError() {
    const banner = find('body > .v-system-error');
    if (banner) reloadWhenBack(banner, 15);
  }

  /** A press that met an ended session, or got no answer, has only reloaded the page. */
  function onFirstShown() {
    if (document.hidden) tellServer('tab-hide');
    if (sessionStorage.rpslsArrival) tellServer(sessionStorage.rpslsArrival);
    delete sessionStorage.rpslsArrival;
    const lost = JSON.parse(sessionStorage.rpslsPress ?? 'null');
    if (lost && !unanswered.length) {
      delete sessionStorage.rpslsPress;
      if (lost.state === pageState()) tellServer('press-lost', lost.round ?? 0);
    }
  }

  // ---- The seal

  const digest = async text => [...new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)))]
    .map(byte => byte.toString(16).padStart(2, '0')).join('');

  /**
   * Keeps the first hash that this tab sees for each round, and checks every reveal against it: that the text hashes to
   * it, and names this match, this round and the weapon on show. The server has no part in the verdict, and one broken
   * seal marks the whole match. Browsers offer a digest only on HTTPS and on localhost.
   */
  async function verifySeal(line, words) {
    const {match, rounds, opponent} = line.closest('#board').dataset, {hash, opened} = line.dataset;
    const kept = JSON.parse(sessionStorage.rpslsSeals ?? '{}');
    if (hash) kept[`${match}:${+rounds + 1}`] ??= hash;
    sessionStorage.rpslsSeals = JSON.stringify(Object.fromEntries(Object.entries(kept).slice(-20)));
    const keptHash = kept[`${match}:${rounds}`], brokenKey = 'rpslsBroken:' + match;
    let verdict = opened && !crypto.subtle ? 'unavailable' : 'unseen';
    if (!sessionStorage[brokenKey]) delete line.dataset.verified;
    if (keptHash && crypto.subtle) {
      verdict = String(!!opened?.startsWith(`${match}:${rounds}:${opponent}:`) && await digest(opened) === keptHash);
    }
    if (verdict === 'false') sessionStorage[brokenKey] ??= rounds;
    if (opened !== line.dataset.opened) return;
    line.findings = {verdict, keptHash: keptHash ?? '–', brokenRound: +(sessionStorage[brokenKey] ?? 0)};
    if (line.findings.brokenRound) verdict = 'false';
    if (verdict !== 'unseen') line.dataset.verified = verdict;
    const button = line.querySelector('#check-seal');
    const warning = verdict === 'false' ? words.false : '';
    button.setAttribute('aria-label', button.title = words[verdict]);
    if (button.textContent !== warning) button.textContent = warning;
    line.setAttribute('role', verdict === 'false' ? 'alert' : 'group');
  }

  function watchSeal(line, held, broken, unavailable, unseen) {
    const verify = () => verifySeal(line, {true: held, false: broken, unavailable, unseen});
    (line.watcher ??= new MutationObserver(verify)).observe(line, {attributeFilter: ['data-hash', 'data-opened']});
    verify();
  }

  const sealFindings = line => line.findings;

  // ---- Widgets

  const SPOKEN_SECONDS = 5;

  /** Shares a button's text, or else copies it. Browsers allow either only during the click itself. */
  async function share(button) {
    const text = button.dataset.share;
    try {
      await navigator.share({text});
    } catch (error) {
      // The player has closed the share sheet, or it is open already.
      if (['AbortError', 'InvalidStateError'].includes(error.name)) return;
      button.dispatchEvent(new Event(await copy(text, button) ? 'copied' : 'copy-refused'));
    }
  }

  /** The clipboard API is there only on HTTPS and localhost. Elsewhere a selected field can still be copied. */
  async function copy(text, button) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      const field = Object.assign(document.createElement('textarea'), {value: text, readOnly: true, className: 'visually-hidden'});
      button.after(field);
      field.select();
      const copied = document.execCommand('copy');
      field.remove();
      button.focus();
      return copied;
    }
  }

  /** Counts the number in an element's text down to 1, in the digits of the page's language. The server says what happens then. */
  function countDown(element, millis, numberingSystem) {
    const end = performance.now() + millis, digits = new Intl.NumberFormat('en', {numberingSystem});
    clearInterval(element.ticker);
    element.ticker = setInterval(() => {
      const seconds = Math.ceil((end - performance.now()) / 1000), text = element.textContent.replace(/\p{Nd}+/u, digits.format(seconds));
      element.classList.toggle('soon', seconds <= SPOKEN_SECONDS);
      if (seconds < 1) clearInterval(element.ticker);
      else if (text !== element.textContent) {
        // A screen reader hears it once, near the end.
        element.setAttribute('aria-live', seconds === SPOKEN_SECONDS ? 'assertive' : 'off');
        element.textContent = text;
        const cue = element.dataset.tickCue;
        if (cue && seconds <= SPOKEN_SECONDS && element.getClientRects().length) rpsls.playCue(element, cue);
      }
    }, 200);
  }

  // ---- Back closes a dialog

  // While any dialog is open, the history has one more entry, at the same address. The router hears nothing of it.

  const openDialogs = () => [...document.querySelectorAll('vaadin-dialog')].filter(dialog => dialog.opened);
  const addressOfDialogEntry = () => history.state?.dialog ? location.href : undefined;
  const pushState = history.pushState.bind(history), replaceState = history.replaceState.bind(history);

  /** The address of the dialog's entry, while that is the current one. A reload leaves the tab on it. */
  let dialogEntry = addressOfDialogEntry();
  let droppingEntry = false;

  /** Changes of address that wait until the dialog's entry has gone, so that they neither overwrite it nor bury it. */
  const postponed = [];
  const offDialogEntry = change => dialogEntry ? void postponed.push(change) : change();

  function matchHistoryToDialogs() {
    const wanted = openDialogs().length > 0;
    if (droppingEntry || wanted === !!dialogEntry) return;
    if (wanted) {
      pushState({...history.state, dialog: true}, '');
      dialogEntry = location.href;
    } else {
      droppingEntry = true;
      history.back();
    }
  }

  /** Back leaves a dialog's entry and closes the dialog. Forward can land on a closed one's entry, which is left again. */
  function onHistoryMove(event) {
    const samePage = dialogEntry === location.href, changes = postponed.splice(0);
    if (dialogEntry && !droppingEntry) openDialogs().slice(samePage ? -1 : 0).forEach(dialog => dialog.opened = false);
    dialogEntry = addressOfDialogEntry();
    droppingEntry = false;
    if (samePage || dialogEntry) event.stopImmediatePropagation();
    if (samePage) changes.forEach(offDialogEntry);
    matchHistoryToDialogs();
  }

  /** Browsers go to the full screen only during the click itself. The whole page goes, so that dialogs still show. */
  function fillScreenOnClick(button) {
    button.hidden = !document.fullscreenEnabled;
    button.onclick = () => document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  }

  // ---- The tab

  const otherTabs = new BroadcastChannel('rpsls');
  let wakeLock;

  /**
   * Keeps the screen on while a part of the page asks for that. It needs HTTPS, and is dropped when the tab is hidden.
   * WebKit grants it only soon after a tap, so a tap asks again if it was refused or has been taken away.
   */
  function keepAwake(tap) {
    const wanted = !document.hidden && !!find('#outlet [data-stay-awake]');
    if (wanted === !!wakeLock && !(wanted && tap && (wakeLock.held?.released ?? wakeLock.refused))) return;
    wakeLock?.then(lock => lock?.release());
    const asked = wakeLock = wanted
      ? Promise.resolve(navigator.wakeLock?.request('screen')).then(lock => asked.held = lock, () => { asked.refused = true; })
      : undefined;
  }

  const reportSight = () => tellServer(document.hidden ? 'tab-hide' : 'tab-return');
  const reloadOtherTabs = () => otherTabs.postMessage('reload');
  const fragment = () => location.hash.slice(1);
  const showScheme = (body, scheme) => document.documentElement.dataset.scheme = scheme;

  /** Loads another page in this one's place, which reports the event when it is live. */
  function replacePage(body, address, event) {
    sessionStorage.rpslsArrival = event;
    offDialogEntry(() => location.replace(new URL(address, document.baseURI)));
  }

  function prepare(body, onlineText, language, scheme) {
    showScheme(body, scheme);
    // Vaadin's connection indicator stands outside every landmark, and Java cannot reach one of its three texts.
    const indicator = find('vaadin-connection-indicator');
    indicator?.setAttribute('role', 'status');
    if (indicator) indicator.onlineText = onlineText;
    // The worker passes its query on to the offline page, which is how that page gets the player's preferences.
    // It fetches that page again only when the query changes, so the footer's links are in it too.
    const query = new URLSearchParams({lang: language, scheme});
    document.querySelectorAll('.legal > a').forEach(link => query.append(link.id, link.href));
    navigator.serviceWorker?.register(`offline-worker.js?${query}`).catch(() => {});
  }

  const open = XMLHttpRequest.prototype.open;
  XMLHttpRequest.prototype.open = function (method, url, ...rest) {
    open.call(this, method, url, ...rest);
    if (!/v-r=(init|uidl)/.test(url)) return;
    watchRequest(this);
    this.setRequestHeader('Rpsls-Utc-Offset', -new Date().getTimezoneOffset());
    this.setRequestHeader('Rpsls-Time-Zone', Intl.DateTimeFormat().resolvedOptions().timeZone);
  };
  history.pushState = (...change) => offDialogEntry(() => pushState(...change));
  history.replaceState = (...change) => offDialogEntry(() => replaceState(...change));
  const lookAgain = () => before = {...before, spots: look().spots};
  new MutationObserver(onPageChange).observe(document.body, {
    subtree: true, childList: true, attributeFilter: ['hidden', 'opened', 'opening', 'data-state', 'data-meaning']});
  addEventListener('scroll', lookAgain, {capture: true, passive: true});
  addEventListener('resize', lookAgain);
  addEventListener('click', onClick, true);
  addEventListener('keydown', ignoreHeldKey, true);
  addEventListener('popstate', onHistoryMove, true);
  addEventListener('focus', reportSight);
  document.addEventListener('visibilitychange', reportSight);
  document.addEventListener('visibilitychange', () => keepAwake());
  addEventListener('click', keepAwake, true);
  otherTabs.onmessage = () => location.reload();

  return {
    prepare, watchSeal, sealFindings, countDown, fillScreenOnClick,
    reportSight, reloadOtherTabs, reloadWhenBack, replacePage, fragment, showScheme,
  };
})();
