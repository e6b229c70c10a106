// What the first screen needs before any file has loaded. It is written into the HTML.

// This script runs only once the styles are there, so now Vaadin's files can have the line.
document.head.append(document.querySelector('#preloads').content);

/** Not one of the browser's shortcuts, not typing, and no dialog open. */
function isGameKey(event) {
  return !event.ctrlKey && !event.metaKey && !event.altKey
    && !event.target.closest('input, textarea') && !document.querySelector('vaadin-dialog-overlay[opened]');
}

// Keys 1 to 5 click the weapons: by the digit on the key, or else by its place in the row, for layouts such as AZERTY.
addEventListener('keydown', event => {
  const digit = (/^(\d)$/.exec(event.key) ?? /^Digit(\d)$/.exec(event.code))?.[1];
  const weapon = document.querySelector(`.first-screen [aria-keyshortcuts='${digit}']`)
    ?? document.querySelector(`[aria-keyshortcuts='${digit}']`);
  if (!weapon?.offsetParent || !isGameKey(event)) return;
  event.preventDefault(); // Firefox can be set to search for whatever is typed.
  if (!event.repeat) weapon.click();
});

// Keeps the first press on the copy, and what is typed into it. When the live page is there, it takes the copy away and
// hands both over; a press only if the page shows the round that it was meant for.
{
  const copy = document.querySelector('.first-screen');
  let pressed, typed;

  copy.onclick = tap => {
    const button = tap.target.closest('vaadin-button, button');
    if (!button?.dataset.id || pressed?.dataset.weapon) return;
    delete pressed?.dataset.pressed;
    (pressed = button).dataset.pressed = '';
    pressed.closest('.weapons')?.setAttribute('aria-busy', true);
  };
  copy.oninput = ({target}) => target.parentNode.setAttribute('value', typed = target.value);

  const handOver = focused => {
    const field = document.querySelector('#outlet input');
    if (field && typed !== undefined) {
      field.value = typed;
      field.dispatchEvent(new Event('input', {bubbles: true}));
    }
    if (focused && !pressed) document.getElementById(focused)?.focus();
    const meant = copy.querySelector('[data-copied-rounds]')?.dataset;
    const shown = document.querySelector('[data-rounds]')?.dataset;
    const same = meant?.copiedRounds === shown?.rounds && (!meant?.copiedMatch || meant.copiedMatch === shown.match);
    if (pressed && same) document.getElementById(pressed.dataset.id)?.click();
  };

  // Without its scripts, the page would stay a copy for good. The second event is for those that Vaadin's script loads.
  addEventListener('error', ({target}) => target.src?.startsWith(location.origin) && reloadWhenBack(copy, 5), true);
  addEventListener('vite:preloadError', () => reloadWhenBack(copy, 5));

  new MutationObserver(() => {
    if (document.querySelector('#outlet iframe')) {
      document.body.append(document.querySelector('body > template').content);
      reloadWhenBack(document.body, 3);
    }
    if (!copy.isConnected || !document.querySelector('#outlet main > :not(:empty), #outlet iframe')) return;
    setTimeout(handOver, 0, document.activeElement.closest('[data-id]')?.dataset.id);
    copy.remove();
  }).observe(document.getElementById('outlet'), {childList: true, subtree: true});
}
