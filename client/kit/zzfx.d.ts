declare module 'zzfx' {
  export const ZZFX: {
    sampleRate: number;
    volume: number;
    buildSamples(...parameters: (number | undefined)[]): number[];
  };
}
