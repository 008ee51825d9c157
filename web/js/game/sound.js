/** Synthesises the sounds and music that `assets` describes. Nothing ever waits for it. */
import { complain } from "../common/errors.js";
import { fetchJson } from "../common/files.js";
import { settings } from "../store/settings.js";

/**
 * @typedef {{wave: string, from: number, to?: number, at?: number, lasts: number, volume: number}} Tone
 * @typedef {{tempo: number, voices: {wave: string, volume: number, notes: string}[]}} Tune
 */

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;
/** @type {Record<string, {tones: Tone[]}> | undefined} */
let sounds;
/** @type {NonNullable<typeof sounds>} */
let added = {};
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/** Browsers allow sound only after a press, so the context is made at the first one. */
export function prepareSound() {
  const wake = () => {
    if (!settings.sound || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const type of ["pointerdown", "pointerup", "keydown", "click"])
    addEventListener(type, wake, type !== "click");
}

export async function loadSounds() {
  // A game without its sounds is still a game.
  sounds ??= await fetchJson("sounds.json").catch(() => undefined);
}

/** A student's sounds, which win over the site's. @param {typeof added} own */
export function addSounds(own) {
  added = own;
}

/** @param {AudioContext} context @param {Tone} tone @returns {[AudioScheduledSourceNode, AudioNode, AudioParam]} */
function voice(context, tone) {
  if (tone.wave !== "noise") {
    const oscillator = new OscillatorNode(context, { type: /** @type {OscillatorType} */ (tone.wave) });
    return [oscillator, oscillator, oscillator.frequency];
  }
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(context, { type: "bandpass" });
  source.connect(filter);
  return [source, filter, filter.frequency];
}

/** @param {AudioContext} context @param {Tone} tone @param {number} origin @param {number} [sustain] a share of its length */
function playTone(context, tone, origin, sustain = 0) {
  const start = origin + (tone.at ?? 0);
  const end = start + tone.lasts;
  const [source, output, pitch] = voice(context, tone);
  pitch.setValueAtTime(tone.from, start).exponentialRampToValueAtTime(tone.to ?? tone.from, end);
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(tone.volume, start + 0.005);
  loudness.gain
    .setValueAtTime(tone.volume, start + 0.005 + tone.lasts * sustain)
    .exponentialRampToValueAtTime(0.001, end);
  output.connect(loudness).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** @param {string} name */
export function playSound(name) {
  const tones = (added[name] ?? sounds?.[name])?.tones;
  if (sounds && !tones) complain(name);
  if (!audio || !settings.sound || !tones) return;
  // The same sound several times at once is only louder.
  if (audio.currentTime - (lastPlayed.get(name) ?? -1) < 0.03) return;
  lastPlayed.set(name, audio.currentTime);
  for (const tone of tones) playTone(audio, tone, audio.currentTime);
}

/** @param {Tune} tune @returns {{tones: Tone[], length: number}} */
function arrange(tune) {
  let length = 0;
  const tones = tune.voices.flatMap(({ wave, volume, notes }) => {
    length = 0;
    return notes
      .trim()
      .split(/\s+/)
      .flatMap((note) => {
        const [name, beats] = note.split(":");
        const [at, lasts] = [length, (Number(beats) * 60) / tune.tempo];
        length += lasts;
        const semitone = "C D EF G A B".indexOf(name[0]) + Number(name[1] === "#") + 12 * Number(name.at(-1));
        return name === "-" ? [] : [{ wave, volume, at, lasts, from: 440 * 2 ** ((semitone - 57) / 12) }];
      });
  });
  return { tones, length };
}

/** @type {Map<string, Promise<ReturnType<typeof arrange>>>} */
const tunes = new Map();
const music = { name: /** @type {string | null} */ (null), timer: 0, played: 0 };

/** Loop a tune, or with null fall silent; it goes on later from where it stopped. @param {string | null} name */
export async function setMusic(name) {
  if (name === music.name) return;
  music.name = name;
  clearInterval(music.timer);
  if (!name) return;
  if (!tunes.has(name)) tunes.set(name, fetchJson(`music/${name}.json`).then(arrange));
  const tune = await tunes.get(name)?.catch(() => undefined);
  if (!tune || music.name !== name) return;
  let origin = Number.NaN;
  clearInterval(music.timer);
  music.timer = window.setInterval(() => {
    if (audio?.state !== "running") return;
    if (!(origin + music.played > audio.currentTime)) origin = audio.currentTime + 0.05 - music.played;
    const until = Math.min(tune.length, audio.currentTime + 0.3 - origin);
    for (const tone of tune.tones) {
      if ((tone.at ?? 0) >= music.played && (tone.at ?? 0) < until) playTone(audio, tone, origin, 0.45);
    }
    music.played = Math.max(music.played, until);
    if (music.played >= tune.length) [origin, music.played] = [origin + tune.length, 0];
  }, 80);
}
