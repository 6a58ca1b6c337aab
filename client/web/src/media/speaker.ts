import sounds from "@generated/sounds.json";
import { type Note, synthesise } from "./synthesiser";

type SoundName = keyof typeof sounds;
/** A sound with fewer variants than `variant` plays its last. */
export type PlaySound = (name: SoundName, variant?: number) => void;
export const layVariants = sounds.lay.length;

const volume = 0.65;

export class Speaker {
  private context?: AudioContext;
  private readonly buffers = new Map<Note[], AudioBuffer>();

  /** Browsers allow sound only after a tap or a key, and a locked phone suspends it again. */
  unlock(): void {
    this.context ??= new AudioContext();
    // It fails where there is no sound device, and the game is then silent.
    if (this.context.state !== "running") this.context.resume().catch(() => {});
  }

  play(name: SoundName, variant = 0): void {
    const { context } = this;
    const notes = sounds[name][Math.min(variant, sounds[name].length - 1)];
    if (context?.state !== "running" || !notes) return;
    const source = new AudioBufferSourceNode(context, { buffer: this.bufferOf(notes, context) });
    source.connect(context.destination);
    source.start();
  }

  private bufferOf(notes: Note[], { sampleRate }: AudioContext): AudioBuffer {
    let buffer = this.buffers.get(notes);
    if (!buffer) {
      const samples = synthesise(notes, sampleRate).map((level) => volume * level);
      buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.getChannelData(0).set(samples);
      this.buffers.set(notes, buffer);
    }
    return buffer;
  }
}
