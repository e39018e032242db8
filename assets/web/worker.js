// This service worker keeps one version of the site, for playing offline.
"use strict";

// Each of these is named after its content, so a kept one is never out of date.
const files = {{names}}.map(name => new URL(name, location).href);
const page = new URL(".", location).href;
const opened = () => caches.open("firstlight " + page);
// The kept page stands in for a server that has not answered in this many milliseconds.
const patience = 3000;

// The page is kept last, so that a kept page always has all of its files.
async function keepAll() {
	const cache = await opened();
	for (const file of files) {
		if (!await cache.match(file)) await cache.add(file);
	}
	await cache.put(page, new Response({{quoted "index.html"}}, { headers: { "Content-Type": "text/html" } }));
	await skipWaiting();
}

async function dropOthers() {
	const cache = await opened();
	for (const request of await cache.keys()) {
		if (request.url !== page && !files.includes(request.url)) await cache.delete(request);
	}
	await clients.claim();
}

async function newestPage(request) {
	const fresh = await fetch(request.url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(patience) }).catch(() => null);
	return fresh?.ok ? fresh : await (await opened()).match(page) ?? fetch(request);
}

async function keptOrFetched(request) {
	return await (await opened()).match(request) ?? fetch(request);
}

addEventListener("install", event => event.waitUntil(keepAll()));
addEventListener("activate", event => event.waitUntil(dropOthers()));
addEventListener("fetch", event => {
	const address = event.request.url.replace(/[?#].*/, "");
	if (address === page || address === page + "index.html") event.respondWith(newestPage(event.request));
	else if (files.includes(address)) event.respondWith(keptOrFetched(event.request));
});
