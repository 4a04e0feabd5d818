package keywright.network.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import keywright.data.model.Consistency;
import keywright.language.diagnostics.Refusal;
import keywright.storage.ByteSize;
import keywright.storage.Bytes;
import org.junit.jupiter.api.Test;

class PageSizeTest {
    private static final int MEGABYTE = 1_000_000;

    @Test
    void noPageOfLargeRowsExceedsTheBudget() {
        assertThat(largestPage(new PageSize(Optional.empty()), 50, row -> MEGABYTE, row -> true))
                .isLessThanOrEqualTo(PageSize.BUDGET_BYTES);
    }

    @Test
    void aPartitionOfLargeRowsIsEnteredWithASmallPage() {
        PageSize size = new PageSize(Optional.of(new ByteSize(100L * MEGABYTE)));

        assertThat(largestPage(size, 5_100, row -> row < 5_000 ? 10 : MEGABYTE, row -> row <= 5_000))
                .isLessThanOrEqualTo(32L * MEGABYTE);
    }

    @Test
    void smallRowsComeInFullPages() {
        assertThat(largestPage(new PageSize(Optional.of(new ByteSize(MEGABYTE))), 3_000, row -> 10, row -> true))
                .isEqualTo(1_000 * 10);
        assertThat(largestPage(new PageSize(Optional.empty()), 3_000, row -> 10, row -> row == 0))
                .isEqualTo(1_000 * 10);
    }

    @Test
    void aScanNeverRunsPaxos() {
        assertThatThrownBy(() -> new JobLimits(1, Consistency.LOCAL_SERIAL)).isInstanceOf(Refusal.class);
    }

    private static long largestPage(PageSize size, int rows, IntUnaryOperator bytes, IntPredicate startsPartition) {
        long largest = 0;
        int row = 0;
        while (row < rows) {
            long page = 0;
            for (int end = Math.min(rows, row + size.next()); row < end; row++) {
                page += bytes.applyAsInt(row);
                size.count(List.of(Bytes.wrap(new byte[bytes.applyAsInt(row)])), startsPartition.test(row));
            }
            largest = Math.max(largest, page);
        }
        return largest;
    }
}
