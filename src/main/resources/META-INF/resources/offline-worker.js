// Shows the offline page when a page cannot be fetched. Vaadin's own worker would download its whole bundle first,
// several times the weight of the first load, and the game cannot be played offline anyway.
const OFFLINE = 'offline.html';
const cache = () => caches.open('rpsls:' + registration.scope);

addEventListener('install', event => {
  skipWaiting();
  event.waitUntil(fetch(OFFLINE + location.search).then(async page => (await cache()).put(OFFLINE, page)));
});

addEventListener('fetch', event => {
  if (event.request.mode === 'navigate') {
    event.respondWith(fetch(event.request).catch(async () => (await cache()).match(OFFLINE)));
  }
});
