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
}
