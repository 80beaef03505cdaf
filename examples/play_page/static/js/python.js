// The page's line to Python, which runs in a worker so that a bot's thinking never freezes it.

export class Python {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #waiting = []; // the worker answers in the order asked

  /** `onFailure` is called if Python cannot start. */
  constructor({ onProgress, onFailure }) {
    this.#worker.onerror = (event) => onFailure(event.message ?? "worker.js");
    this.#worker.onmessage = ({ data }) => {
      if (data.progress) onProgress(data.progress);
      else if (data.failure) onFailure(data.failure);
      else if (data.error) this.#waiting.shift().reject(new Error(data.error));
      else this.#waiting.shift().resolve(JSON.parse(data.reply));
    };
  }

  /** The reply of backend/actions.py to a request. */
  ask(request) {
    this.#worker.postMessage(JSON.stringify(request));
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }
}
