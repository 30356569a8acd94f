/** TeaVM's runtime, which the compiler copies beside these scripts. */
export function load(
  wasm: Uint8Array,
  options?: object,
): Promise<{ exports: { main(args: string[]): void } }>;
