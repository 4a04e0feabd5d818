package keywright.app.ui;

/** Where an action stands in the menu bar. Menus and their sections appear in this order. */
public enum MenuSection {
    FILE_OPEN("File"),
    FILE_RECENT("File"),
    EXAMPLES("File", "Examples"),
    FILE_SAVE("File"),
    FILE_IMPORT("File"),
    FILE_EXPORT("File"),
    FILE_QUIT("File"),
    EDIT_HISTORY("Edit"),
    EDIT_CLIPBOARD("Edit"),
    EDIT_SELECTION("Edit"),
    DESIGN_ADD("Design"),
    DESIGN_CHANGE("Design"),
    COLUMN("Design", "Column"),
    DESIGN_GROUPS("Design", "Groups"),
    DESIGN_ARRANGE("Design"),
    DESIGN_CQL("Design"),

    QUERY_APPLICATION("Query"),
    QUERY_RUN("Query"),
    QUERY_TEXT("Query"),
    QUERY_SCRIPTS("Query"),
    QUERY_RESULTS("Query"),
    DATA_SETS("Data"),
    DATA_ENGINE("Data"),
    CLUSTER("Cluster"),
    VIEW_SWITCH("View"),
    VIEW_SEARCH("View"),
    VIEW_ZOOM("View"),
    VIEW_PANES("View"),
    VIEW_THEME("View"),

    HELP("Help"),
    HELP_ABOUT("Help");

    private final String menu;
    private final String submenu;

    MenuSection(String menu) {
        this(menu, "");
    }

    MenuSection(String menu, String submenu) {
        this.menu = menu;
        this.submenu = submenu;
    }

    public String menu() {
        return menu;
    }

    /** Empty if its actions stand in the menu itself. */
    public String submenu() {
        return submenu;
    }
}
