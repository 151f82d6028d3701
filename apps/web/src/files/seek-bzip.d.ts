// The part of @openpgp/seek-bzip that is used. The package has no types of its own.
declare module '@openpgp/seek-bzip' {
  export function decode(
    input: { readByte(): number; read(into: Uint8Array, at: number, count: number): number },
    output: { writeByte(byte: number): void },
  ): void;
}
