/**
 * Reads records from JSON Lines and from JSON documents. Rows from Parquet files and Spark data frames are converted to
 * JSON, and are read here too. Skip this package if your data sets are CSV.
 *
 * <p>Start at {@link JsonReader}, which finds the text of each record, and then read {@link JsonRecordParser}, which
 * parses one record. Much of the other code makes sure that no board or rule in a nested value is silently ignored.
 *
 * <p>Two terms are used throughout. A <em>level pack</em> is a document that holds a game's levels beside other
 * settings, such as <code>{"title": "Easy", "levels": [...]}</code>. A {@link io.flipbatch.puzzle.Role} is the meaning
 * of a field, such as the start board or the target.
 */
@NullMarked
package io.flipbatch.input.json;

import org.jspecify.annotations.NullMarked;
