// The instruments of the window's synthesiser.cpp. The notes are exported from there.

/** Times are in seconds, pitches in hertz. */
export interface Note {
  instrument: string;
  start: number;
  length: number;
  gain: number;
  pitch: number;
  endPitch: number;
  brightness: number;
}

const cycle = 2 * Math.PI;
const attackSeconds = 0.003;

/** A function of the time since the note began. */
function waveOf({ instrument, length, pitch, endPitch, brightness }: Note) {
  if (instrument === "chime") {
    return (time: number) => {
      const phase = cycle * pitch * time;
      const strike = 0.3 * Math.sin(4 * phase) * Math.exp(-35 * time);
      return Math.sin(phase) + 0.2 * Math.sin(2 * phase) + strike;
    };
  }
  if (instrument === "glide") {
    return (time: number) =>
      Math.sin(cycle * time * (pitch + ((endPitch - pitch) * time) / (2 * length)));
  }
  let level = 0;
  return () => {
    level += brightness * (2 * Math.random() - 1 - level);
    return level;
  };
}

export function synthesise(notes: Note[], sampleRate: number): Float32Array {
  const seconds = Math.max(...notes.map((note) => note.start + note.length));
  const mix = new Float32Array(Math.ceil(seconds * sampleRate));
  for (const note of notes) {
    const wave = waveOf(note);
    const first = Math.floor(note.start * sampleRate);
    for (let index = 0; index < note.length * sampleRate; index++) {
      const time = index / sampleRate;
      const loudness = Math.min(time / attackSeconds, 1) * (1 - time / note.length) ** 3;
      mix[first + index] = (mix[first + index] ?? 0) + note.gain * loudness * wave(time);
    }
  }
  return mix.map(Math.tanh);
}
