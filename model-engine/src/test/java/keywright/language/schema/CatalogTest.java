package keywright.language.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class CatalogTest {
    private record Item(int id, String name) {}

    @Test
    void everyVersionFindsItsOwnItemsThoughTheyShareAHashTable() {
        SplittableRandom random = new SplittableRandom(1);
        List<List<Item>> versions = new ArrayList<>();
        versions.add(Catalog.of(List.<Item>of(), item -> List.of(item.id(), item.name())));
        for (int round = 0; round < 3000; round++) {
            List<Item> catalog = versions.get(Math.max(0, versions.size() - 1 - random.nextInt(5)));
            Item item = new Item(random.nextInt(60), "n" + random.nextInt(90));
            List<Item> next = Catalog.with(catalog, item.id(), item);
            assertThat(next).isEqualTo(Catalog.put(catalog, item, old -> old.id() == item.id()));
            versions.add(next);

            List<Item> any = versions.get(random.nextInt(versions.size()));
            assertThat(Catalog.find(any, item.name()).map(Item::name))
                    .isEqualTo(any.stream()
                            .map(Item::name)
                            .filter(item.name()::equals)
                            .findFirst());
        }
    }
}
