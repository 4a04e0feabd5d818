package keywright.storage.columns;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MemoryBudgetTest {
    @Test
    void workStopsWhenItsResultCouldNotBeUsed() {
        MemoryBudget memory = new MemoryBudget();
        long heap = memory.heap().bytes();

        assertThat(memory.leavesRoom(0, heap / 4)).isTrue();
        assertThat(memory.leavesRoom(0, heap)).isFalse();
    }

    @Test
    void aColumnOfLongValuesNeedsRoomToGrow() {
        ValueBatch batch = new ValueBatch();
        for (int row = 0; row < 100; row++) {
            char[] text = ("document " + row).repeat(1_000).toCharArray();
            batch.add(row, text, 0, text.length);
        }
        ColumnBuilder column = new ColumnBuilder();

        column.add(batch, 0, 100);

        assertThat(column.nextAllocation()).isGreaterThan(column.footprint());
    }
}
