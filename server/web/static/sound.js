// The game's sounds and vibrations, and the switch that mutes both.
//
// The server names a sound, and gives a sneak and a fake the same name. Nothing here varies from
// one playing to the next, so there is nothing to read into a rustle.

const VOLUME = 0.25;
const NOISE_S = 0.2;
const SILENT = 0.001;

// A note starts `at` seconds in and dies away over `lasts`. It is a wave of `hz` that may slide
// `to` another pitch, or noise filtered around `hz`. `buzz` is a vibration's pattern, in ms.
const SOUNDS = {
  turn: {
    buzz: [30],
    notes: [
      { wave: "sine", hz: 659, at: 0, lasts: 0.18 },
      { wave: "sine", hz: 880, at: 0.09, lasts: 0.35 },
    ],
  },
  rustle: {
    notes: [
      { wave: "noise", hz: 3200, at: 0, lasts: 0.09 },
      { wave: "noise", hz: 4400, at: 0.06, lasts: 0.08 },
      { wave: "noise", hz: 2600, at: 0.13, lasts: 0.16 },
    ],
  },
  cue: {
    buzz: [90],
    notes: [
      { wave: "noise", hz: 1800, at: 0, lasts: 0.05 },
      { wave: "square", hz: 1175, at: 0, lasts: 0.16 },
    ],
  },
  catch: {
    buzz: [60, 50, 140],
    notes: [
      { wave: "sawtooth", hz: 392, at: 0, lasts: 0.14 },
      { wave: "sawtooth", hz: 311, to: 147, at: 0.13, lasts: 0.5 },
    ],
  },
  win: {
    buzz: [40, 70, 40, 70, 160],
    notes: [
      { wave: "triangle", hz: 523, at: 0, lasts: 0.25 },
      { wave: "triangle", hz: 659, at: 0.11, lasts: 0.25 },
      { wave: "triangle", hz: 784, at: 0.22, lasts: 0.25 },
      { wave: "triangle", hz: 1047, at: 0.33, lasts: 0.9 },
    ],
  },
  sit: {
    buzz: [20, 60, 20],
    notes: [
      { wave: "triangle", hz: 294, to: 220, at: 0, lasts: 0.12 },
      { wave: "triangle", hz: 392, to: 294, at: 0.12, lasts: 0.2 },
    ],
  },
};

export class Speaker {
  #button = document.getElementById("sound");
  #audio = null;
  #noise = null;
  #isOn = true;

  // The switch is one of the player's settings, so the server remembers it.
  constructor(link, onSwitched) {
    this.#button.addEventListener("click", () => {
      this.isOn = !this.#isOn;
      link.say("sound", { is_on: this.#isOn });
      onSwitched();
    });
    // A browser allows sound only after a press. These come after the game has been told of it.
    for (const type of ["keyup", "click", "touchend"]) addEventListener(type, () => this.#wake());
  }

  set isOn(isOn) {
    this.#isOn = isOn;
    this.#button.hidden = false;
    this.#button.setAttribute("aria-pressed", isOn);
  }

  play(name) {
    const sound = SOUNDS[name];
    if (!this.#isOn || !sound || this.#audio === null) return;
    if (sound.buzz) navigator.vibrate?.(sound.buzz);
    // Notes given to a sleeping context would all be heard when it woke.
    if (this.#audio.state === "running") for (const note of sound.notes) this.#playNote(note);
  }

  #wake() {
    if (!this.#isOn || !window.AudioContext) return;
    this.#audio ??= new AudioContext();
    this.#noise ??= noise(this.#audio);
    // A machine with no speakers refuses, and the game goes on in silence.
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => {});
  }

  #playNote({ wave, hz, to = hz, at, lasts }) {
    const audio = this.#audio;
    const [start, end] = [audio.currentTime + at, audio.currentTime + at + lasts];
    const envelope = new GainNode(audio, { gain: SILENT });
    envelope.gain.setValueAtTime(SILENT, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    envelope.connect(audio.destination);
    let source;
    if (wave === "noise") {
      source = new AudioBufferSourceNode(audio, { buffer: this.#noise });
      const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: hz });
      source.connect(filter).connect(envelope);
    } else {
      source = new OscillatorNode(audio, { type: wave, frequency: hz });
      source.frequency.setValueAtTime(hz, start);
      source.frequency.exponentialRampToValueAtTime(to, end);
      source.connect(envelope);
    }
    source.start(start);
    source.stop(end);
  }
}

function noise(audio) {
  const buffer = audio.createBuffer(1, NOISE_S * audio.sampleRate, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (const index of samples.keys()) samples[index] = 2 * Math.random() - 1;
  return buffer;
}
