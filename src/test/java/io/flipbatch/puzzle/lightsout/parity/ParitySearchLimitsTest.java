package io.flipbatch.puzzle.lightsout.parity;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.puzzle.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParitySearchLimitsTest {
    /** Past these limits a point would overflow its word, or a streamed weight its 16 bits. */
    @ParameterizedTest
    @CsvSource({"2000, 2000, 44, true", "200, 300, 64, true", "200, 300, 65, false", "200, 301, 45, false"})
    void theSearchTakesOnlyWhatItsNumbersHold(int rows, int columns, int nullity, boolean reached) {
        assertThat(ParitySearch.supports(new Size.Grid(rows, columns), nullity)).isEqualTo(reached);
    }
}
