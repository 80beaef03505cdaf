// Loads Pyodide and the backend, reporting its progress, and then answers each request.

const SITE = new URL("..", import.meta.url);

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

async function start() {
  const setup = await (await download(new URL("setup.json", SITE))).json();
  const indexURL = new URL(setup.pyodide, SITE).href;
  const packages = setup.packages.map((name) => new URL(name, SITE));
  // Pyodide reports neither the progress nor the failure of its two large files. Fetched here
  // first, they are then in the browser's cache.
  const urls = [...packages, `${indexURL}pyodide.asm.wasm`, `${indexURL}python_stdlib.zip`];

  let stepsDone = 0;
  const reportStep = () => postMessage({ progress: ++stepsDone / (urls.length + 2) });
  const files = await Promise.all(
    urls.map(async (url) => {
      const file = await (await download(url)).arrayBuffer();
      reportStep();
      return file;
    }),
  );

  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL });
  reportStep();
  for (const file of files.slice(0, packages.length)) pyodide.unpackArchive(file, "zip");
  const { answer } = pyodide.pyimport("backend.actions");
  reportStep();
  return answer;
}

const started = start();

onmessage = async ({ data: request }) => {
  try {
    const answer = await started;
    postMessage({ reply: answer(request) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
