// The page's line to Python, which runs in a worker so that a bot's thinking never freezes it.

export class Python {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #waiting = []; // the worker answers in the order asked

  constructor({ onProgress }) {
    this.#worker.onerror = (event) => {
      const error = new Error(event.message ?? "worker.js did not load.");
      for (const request of this.#waiting.splice(0)) request.reject(error);
    };
    this.#worker.onmessage = ({ data }) => {
      if (data.progress) onProgress(data.progress);
      else if (data.error) this.#waiting.shift().reject(new Error(data.error));
      else this.#waiting.shift().resolve(JSON.parse(data.reply));
    };
  }

  /** The reply of backend/actions.py to a request. It fails if Python could not start. */
  ask(request) {
    this.#worker.postMessage(JSON.stringify(request));
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }
}
