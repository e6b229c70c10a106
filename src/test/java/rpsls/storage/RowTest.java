package rpsls.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import rpsls.support.StorageTest;

class RowTest extends StorageTest {

    private static final String QUERY = "select cast(null as bigint) as missing, 0 as zero";

    @Autowired
    Sql sql;

    @Test
    void aPlainReaderFailsOnANullAndNamesTheColumn() {
        List<BiFunction<Row, String, Object>> readers =
                List.of(Row::text, Row::number, Row::fraction, Row::flag, Row::time, Row::day);

        assertThat(readers)
                .allSatisfy(reader -> assertThatThrownBy(() -> read(row -> reader.apply(row, "missing")))
                        .hasMessage("The column missing is null"));
    }

    @Test
    void anOptionalReaderTellsANullFromAZero() {
        assertThat(read(row -> row.optionalNumber("missing"))).isEqualTo(Optional.empty());
        assertThat(read(row -> row.optionalTime("missing"))).isEqualTo(Optional.empty());
        assertThat(read(row -> row.optionalNumber("zero"))).isEqualTo(Optional.of(0));
        assertThat(read(row -> row.optionalTime("zero"))).isEqualTo(Optional.of(Instant.EPOCH));
    }

    private Object read(Function<Row, Object> reader) {
        return sql.one(reader, QUERY).orElseThrow();
    }
}
