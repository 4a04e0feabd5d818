package keywright.app.window;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keywright.app.capacity.CapacityView;
import keywright.app.migration.MigrationActions;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.Item;
import keywright.app.ui.WindowPane;

/** The views of a project, in the order of the header's switcher. Each is built when it is first shown. */
enum ProjectView {
    MODEL("Model", "F5", ModelView::new, Item::isOfModel),
    TABLES("Tables", "F6", TablesView::new, item -> !item.isOfModel()),
    QUERIES("Queries", "F7", QueriesView::new, Item.OfQuery.class::isInstance),
    CAPACITY(
            "Capacity",
            "F8",
            tools -> new CapacityView(
                    tools.workbench,
                    tools.dialogs,
                    new MigrationActions(tools.workbench, tools.dialogs).exportingReview()),
            item -> false);

    private final String title;
    private final String shortcut;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<ProjectTools, WindowPane> builder;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Predicate<Item> items;

    /** @param items those for which the window turns to this view when they are opened or found */
    ProjectView(String title, String shortcut, Function<ProjectTools, WindowPane> builder, Predicate<Item> items) {
        this.title = title;
        this.shortcut = shortcut;
        this.builder = builder;
        this.items = items;
    }

    String title() {
        return title;
    }

    String shortcut() {
        return shortcut;
    }

    HelpTopic topic() {
        return switch (this) {
            case MODEL -> HelpTopic.MODEL;
            case TABLES -> HelpTopic.DESIGNER;
            case QUERIES -> HelpTopic.QUERIES;
            case CAPACITY -> HelpTopic.CAPACITY;
        };
    }

    WindowPane build(ProjectTools tools) {
        return builder.apply(tools);
    }

    /** This view if it shows the item, and otherwise the last one that does. */
    ProjectView showing(Item item) {
        return items.test(item)
                ? this
                : Stream.of(values())
                        .filter(view -> view.items.test(item))
                        .reduce((earlier, later) -> later)
                        .orElse(this);
    }
}
