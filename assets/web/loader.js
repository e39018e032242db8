// This loads the program, and says why if it cannot. All else is done in Go.

const files = document.querySelector("script[data-program]").dataset;
const cover = document.getElementById("cover");
const progress = cover.querySelector("progress");
let stopped = false;

function stop(message, label, address) {
	if (stopped) return;
	stopped = true;
	document.getElementById("stage").hidden = true;
	cover.hidden = false;
	progress.hidden = true;
	cover.querySelector("[role=alert]").textContent = message;
	const link = Object.assign(cover.querySelector("a"), { textContent: label, href: address, hidden: false });
	link.focus();
}

const fail = message => stop(message, "Try again", location.pathname + location.search);

async function get(name) {
	const response = await fetch(name);
	if (!response.ok) throw new Error(`the server answered ${response.status}`);
	return response;
}

// keep spares the service worker a second download. Where nothing can be kept, the game still runs.
async function keep(name, content) {
	try {
		const cache = await caches.open("firstlight " + new URL(".", location));
		if (!await cache.match(name)) await cache.put(name, new Response(content));
	} catch (cause) {
		console.warn("not kept for playing offline:", name, cause);
	}
}

// The program is unpacked here, since a static host may not compress it.
async function load(go) {
	const chunks = [];
	const counter = new TransformStream({
		transform(chunk, next) {
			chunks.push(chunk);
			progress.value += chunk.length;
			next.enqueue(chunk);
		},
	});
	const unpacked = (await get(files.program)).body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
	const program = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
	const { instance } = await WebAssembly.instantiateStreaming(program, go.importObject);
	return { instance, packed: new Blob(chunks) };
}

function hasWebGL() {
	const context = document.createElement("canvas").getContext("webgl");
	context?.getExtension("WEBGL_lose_context")?.loseContext();
	return Boolean(context);
}

// The world lies behind Fyne's canvas, so that must keep a true alpha, which Fyne has no use for elsewhere.
function makeCanvasSeeThrough() {
	const getContext = HTMLCanvasElement.prototype.getContext;
	HTMLCanvasElement.prototype.getContext = function (kind, wishes) {
		if (kind !== "webgl") return getContext.call(this, kind, wishes);
		const gl = getContext.call(this, kind, { ...wishes, premultipliedAlpha: true, depth: false });
		if (gl) gl.blendFunc = (source, destination) => gl.blendFuncSeparate(source, destination, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
		this.addEventListener("webglcontextlost", reloadOnceSeen);
		return gl;
	};
}

// A phone takes a hidden page's textures, and Fyne cannot make them again. The round has been saved.
function reloadOnceSeen() {
	if (document.hidden) document.addEventListener("visibilitychange", reloadOnceSeen, { once: true });
	else location.reload();
}

async function start() {
	if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
		return fail("First Light needs a browser from 2023 or later, with WebAssembly turned on.");
	}
	if (!hasWebGL()) {
		return fail("First Light needs WebGL, which this browser lacks or has turned off.");
	}
	let go, loaded;
	try {
		go = new Go();
		loaded = await load(go);
	} catch (cause) {
		return fail(`First Light could not be downloaded: ${cause.message}.`);
	}

	globalThis.firstLight = {
		refuse: cause => stop(`First Light cannot start: ${cause}.`, "Start as usual", location.pathname),
		async reveal() {
			cover.hidden = true;
			await keep(files.program, loaded.packed);
			const voices = await (await get(files.voices)).arrayBuffer();
			await keep(files.voices, voices);
			navigator.serviceWorker?.register("worker.js").catch(cause => console.warn("no playing offline:", cause));
			return voices;
		},
	};
	makeCanvasSeeThrough();
	await go.run(loaded.instance);
	fail("First Light has stopped. Your last save is kept.");
}

start();
