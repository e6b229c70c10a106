// Shows the offline page when a page cannot be fetched. Vaadin's own worker would download its whole bundle first,
// several times the weight of the first load, and the game cannot be played offline anyway.
const OFFLINE = 'offline.html';
const cache = () => caches.open('rpsls:' + registration.scope);
const offlinePage = async () => (await cache()).match(OFFLINE);

/** A proxy's page for a game that it cannot reach, which would stay for good. The game's own say when to try again. */
const isFromProxy = reply => [502, 503, 504].includes(reply.status) && !reply.headers.has('Retry-After');

addEventListener('install', event => {
  skipWaiting();
  event.waitUntil(fetch(OFFLINE + location.search).then(async page => page.ok && (await cache()).put(OFFLINE, page)));
});

addEventListener('fetch', event => {
  if (event.request.mode === 'navigate') {
    event.respondWith(fetch(event.request).then(reply => isFromProxy(reply) ? offlinePage() : reply, offlinePage));
  }
});
