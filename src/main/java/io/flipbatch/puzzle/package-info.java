/**
 * What every puzzle is made of. A Puzzle takes Boards and makes an Instance, which solves itself to an Outcome with
 * Moves. Nothing here knows of files. Start at Puzzle; each puzzle has a subpackage, and a line in catalog.Puzzles.
 */
@NullMarked
package io.flipbatch.puzzle;

import org.jspecify.annotations.NullMarked;
