// Runs before a page's own scripts, and listens to whatever is sent to the speakers.

const TAP = `registerProcessor("tap", class extends AudioWorkletProcessor {
  process([[left = new Float32Array(128), right = left]]) {
    this.port.postMessage([left, right]);
    return true;
  }
});`;

const heard = [[], []];
let onHeard = () => {};
let rate = 0;

/** Hides worklets from the page, as plain HTTP does. */
const worklets = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "audioWorklet").get;
if (location.search.includes("insecure")) {
  delete BaseAudioContext.prototype.audioWorklet;
}

const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  const { context } = this;
  const script = URL.createObjectURL(new Blob([TAP], { type: "text/javascript" }));
  worklets
    .call(context)
    .addModule(script)
    .then(() => {
      const tap = new AudioWorkletNode(context, "tap", { numberOfOutputs: 0 });
      tap.port.onmessage = ({ data }) => {
        data.forEach((side, i) => heard[i].push(...side));
        onHeard();
      };
      connect.call(this, tap);
      rate = context.sampleRate;
      context.onstatechange = () => console.log(`sound ${context.state}`);
      console.log(`tapped ${context.state}`);
    });
  return connect.call(this, target);
};

/** Drops the frames and timers that follow, as a hidden tab all but does. */
let isThrottled = false;
for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
  const original = globalThis[name];
  globalThis[name] = (callback, ...rest) =>
    original((...given) => isThrottled || callback(...given), ...rest);
}

globalThis.tap = {
  throttle() {
    isThrottled = true;
  },

  seconds: () => heard[0].length / rate,

  /**
   * Waits for so many seconds that follow the first frame that passes a test, which is also given the
   * left sample before. Returns the rate and the two sides, as one line of numbers each.
   */
  take(seconds, isStart) {
    let start = 0;
    return new Promise((resolve, reject) => {
      AbortSignal.timeout(60_000).onabort = () => reject(new Error(`Nothing passed ${isStart}`));
      onHeard = () => {
        const [left, right] = heard;
        while (start < left.length && !isStart(left[start], right[start], left[start - 1] ?? 0)) {
          start++;
        }
        const end = start + Math.round(seconds * rate);
        if (start < heard[0].length && end <= heard[0].length) {
          onHeard = () => {};
          resolve([rate, ...heard.map((side) => side.slice(start, end).join(" "))].join("\n"));
        }
      };
    });
  },
};
