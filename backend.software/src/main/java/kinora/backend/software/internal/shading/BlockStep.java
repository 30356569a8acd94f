package kinora.backend.software.internal.shading;

/** One step of an assembled program. */
interface BlockStep {
  void run(BlockMachine machine);
}
