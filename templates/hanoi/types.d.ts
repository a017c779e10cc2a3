// What the parts of Hanoi's simulator pass to each other.
declare namespace Hanoi {
  /** A, B or C. */
  type Peg = string;
  /** The peg of each disk, smallest first. */
  type Position = Peg[];
  /** One peg for every disk, or a peg for each, smallest first. */
  type Goal = string;
  type Move = { disk: number; from: Peg; to: Peg };
  /** One move, or disks 1 to `disk` changing pegs. */
  type Leg = Move & { isTower: boolean };
  type Route = InstanceType<typeof hanoiModel.Route>;
  /** A stretch of the table of moves. */
  type Part = { heading: string; first: number; rows: number };
}
