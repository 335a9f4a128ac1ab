package io.flipbatch.puzzle.lightsout.parity;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.puzzle.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests the limits of the {@link ParitySearch}. Above nullity 64, the number of a quiet pattern would not fit in a
 * {@code long}. Above 60,000 cells, the press counts that are computed on demand would not fit in 16 bits.
 */
class ParitySearchLimitsTest {
    @ParameterizedTest
    @CsvSource(useHeadersInDisplayName = true, textBlock = """
            shows,                          rows, columns, nullity, supported
            tables work for any size,       2000, 2000,    44,      true
            the highest nullity and size,   200,  300,     64,      true
            too high a nullity,             200,  300,     65,      false
            too many cells without a table, 200,  301,     45,      false
            """)
    void supportsOnlyBoardsWhoseNumbersCannotOverflow(
            String shows, int rows, int columns, int nullity, boolean supported) {
        assertThat(ParitySearch.supports(new Size.Grid(rows, columns), nullity)).isEqualTo(supported);
    }
}
