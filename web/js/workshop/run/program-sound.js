/** Plays a plain program's mixer through Web Audio. Python keeps the time; see game/workshop/browser/mixer. */
import * as v from "valibot";
import { settings } from "../../store/settings.js";
import { Clips } from "./program-clips.js";

const between = (/** @type {number} */ least, /** @type {number} */ most) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const NUMBER = v.pipe(v.number(), v.safeInteger());
const SECONDS = v.pipe(v.number(), v.finite(), v.minValue(0));
/** The music, then the channels. */
const VOICE = v.pipe(between(-1, 255), v.integer());
const LOUDNESS = v.strictTuple([between(0, 1), between(0, 1)]);
const PLAY = v.object({
  voice: VOICE,
  clip: NUMBER,
  start: SECONDS,
  lasts: v.nullable(SECONDS),
  fade: SECONDS,
  loudness: LOUDNESS,
});
/** A sound that is no later than this, in seconds, is played whole. */
const FORGIVEN_DELAY = 0.25;

/**
 * @typedef {v.InferOutput<typeof PLAY> & {askedAt: number, nodes?: Nodes}} Voice
 * @typedef {{source: AudioBufferSourceNode, fader: GainNode, sides: GainNode[]}} Nodes
 */

export class ProgramSound {
  #clips = new Clips();
  /** @type {Map<number, Voice>} */
  #voices = new Map();
  /** @type {AudioContext | undefined} */
  #audio;

  /**
   * @param {import("../sandbox/sandbox.js").Sandbox} box
   * @param {(name: string) => void} onUnplayable
   * @param {AbortSignal} signal silences it for good
   */
  constructor(box, onUnplayable, signal) {
    box.on(
      "clip",
      v.object({ clip: NUMBER, name: v.pipe(v.string(), v.maxLength(400)) }),
      async ({ clip, name }, bytes) => {
        const seconds = await this.#clips.add(clip, bytes ?? new Uint8Array()).then(
          (buffer) => buffer?.duration ?? 0,
          () => null,
        );
        box.send("measured", { clip, seconds });
        if (!seconds && name && !signal.aborted) onUnplayable(name);
      },
    );
    box.on("forget", v.object({ clip: NUMBER }), ({ clip }) => this.#clips.forget(clip));
    box.on("play", PLAY, (facts) => {
      this.#hush(facts.voice, 0);
      const voice = { ...facts, askedAt: performance.now() };
      this.#voices.set(facts.voice, voice);
      this.#sound(voice);
    });
    box.on("hush", v.object({ voice: VOICE, fade: SECONDS }), ({ voice, fade }) => this.#hush(voice, fade));
    box.on("loudness", v.object({ voice: VOICE, loudness: LOUDNESS }), ({ voice, loudness }) => {
      const playing = this.#voices.get(voice);
      if (playing) playing.loudness = loudness;
      for (const [side, node] of playing?.nodes?.sides.entries() ?? []) node.gain.value = loudness[side];
    });
    document.addEventListener("igroteka:settings", () => this.#followSetting(), { signal });
    // Safari starts a context only at a press.
    for (const type of ["pointerup", "keydown"])
      addEventListener(type, () => this.#audio?.resume().catch(() => {}), { signal, capture: true });
    signal.addEventListener("abort", () => this.#close());
  }

  #followSetting() {
    for (const voice of this.#voices.values()) {
      if (settings.sound) this.#sound(voice);
      else silence(voice);
    }
  }

  /** @param {Voice} voice */
  async #sound(voice) {
    const buffer = await this.#clips.get(voice.clip);
    if (!buffer?.length || !settings.sound || voice.nodes || this.#voices.get(voice.voice) !== voice) return;
    const delay = (performance.now() - voice.askedAt) / 1000;
    const missed = delay > FORGIVEN_DELAY ? delay : 0;
    if (voice.lasts !== null && voice.lasts <= missed) return;
    this.#audio ??= new AudioContext();
    const { currentTime } = this.#audio;
    voice.nodes = connect(this.#audio, buffer, voice.loudness);
    const { source, fader } = voice.nodes;
    if (voice.fade > missed)
      fader.gain.setValueAtTime(0, currentTime).linearRampToValueAtTime(1, currentTime + voice.fade - missed);
    source.start(currentTime, (voice.start + missed) % buffer.duration);
    if (voice.lasts !== null) source.stop(currentTime + voice.lasts - missed);
  }

  /** @param {number} number @param {number} fade seconds */
  #hush(number, fade) {
    const voice = this.#voices.get(number);
    if (!voice) return;
    if (fade && voice.nodes && this.#audio) {
      const [{ source, fader }, now] = [voice.nodes, this.#audio.currentTime];
      const level = fader.gain.value;
      fader.gain
        .cancelScheduledValues(now)
        .setValueAtTime(level, now)
        .linearRampToValueAtTime(0, now + fade);
      source.stop(now + fade);
      voice.lasts = (performance.now() - voice.askedAt) / 1000 + fade;
    } else {
      silence(voice);
      this.#voices.delete(number);
    }
  }

  #close() {
    for (const number of this.#voices.keys()) this.#hush(number, 0);
    this.#clips.close();
    this.#audio?.close().catch(() => {});
  }
}

/** @param {AudioContext} audio @param {AudioBuffer} buffer @param {number[]} loudness @returns {Nodes} */
function connect(audio, buffer, loudness) {
  const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
  const fader = new GainNode(audio, { channelCount: 2, channelCountMode: "explicit" });
  const splitter = source.connect(fader).connect(new ChannelSplitterNode(audio, { numberOfOutputs: 2 }));
  const merger = new ChannelMergerNode(audio, { numberOfInputs: 2 });
  const sides = loudness.map((gain) => new GainNode(audio, { gain }));
  for (const [side, node] of sides.entries()) splitter.connect(node, side).connect(merger, 0, side);
  merger.connect(audio.destination);
  source.onended = () => merger.disconnect();
  return { source, fader, sides };
}

/** @param {Voice} voice */
function silence(voice) {
  voice.nodes?.source.stop();
  voice.nodes = undefined;
}
