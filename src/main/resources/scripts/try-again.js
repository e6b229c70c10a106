// Brings back a page that could not be shown. It is written into the HTML of every page, the plain ones too.

/**
 * Waits some seconds, then asks for the page's address until the server would show it, and reloads. So nobody lands on
 * the browser's own error page. It gives up once the element that tells of the trouble has left the page.
 */
async function reloadWhenBack(trouble, seconds) {
  if (trouble.isRetrying) return;
  trouble.isRetrying = true;
  while (true) {
    // A little longer, at random, so that a class does not ask all at once.
    await new Promise(due => setTimeout(due, seconds * 1000 * (1 + Math.random() / 2)));
    const patience = new AbortController();
    setTimeout(() => patience.abort(), 10000);
    const reply = await fetch(location.href, {method: 'HEAD', cache: 'no-store', signal: patience.signal}).catch(() => {});
    if (!trouble.isConnected) return;
    if (reply && reply.status < 500 && reply.status !== 429) return location.reload();
    seconds = +reply?.headers.get('Retry-After') || 3;
  }
}
