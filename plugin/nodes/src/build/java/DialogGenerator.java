import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.lnclink.settings.Pick;
import org.lnclink.settings.Preset;
import org.lnclink.settings.Setting;
import org.lnclink.settings.SettingEntry;
import org.lnclink.settings.Settings;
import org.lnclink.settings.Stage;
import org.lnclink.settings.Unset;
import org.nd4j.shade.guava.reflect.ClassPath;

/**
 * Writes a dialog's class for each of core's settings records: GipSettings gives GipDialog. KNIME
 * builds dialogs from annotated fields, and the record is where defaults, ranges and help stand.
 * The classes that the fields name are in org.lnclink.nodes.form.
 */
public final class DialogGenerator {
  private static final String PACKAGE = "org.lnclink.nodes.dialog";

  /** The letters of all labels that fit a value switch in a dialog of the usual width. */
  private static final int SWITCH_LETTERS = 36;

  /** The lists that have a row of fields for each item. KNIME shows no title above them. */
  private static final Map<Pick, String> ROWS =
      Map.of(
          Pick.WEIGHTS,
          "ItemRow.Weight",
          Pick.MODEL_SETTINGS,
          "ItemRow.Trial",
          Pick.COLUMN_DISEASES,
          "ItemRow.Tie");

  private static final Map<Pick, String> TYPED =
      Map.of(Pick.DISEASES, "diseases", Pick.LNCRNAS, "lncRNAs");

  private static final String CLASS =
      """
      package %1$s;

      import java.util.*;
      import org.knime.core.node.InvalidSettingsException;
      import org.knime.node.parameters.*;
      import org.knime.node.parameters.array.*;
      import org.knime.node.parameters.layout.*;
      import org.knime.node.parameters.migration.*;
      import org.knime.node.parameters.persistence.*;
      import org.knime.node.parameters.updates.*;
      import org.knime.node.parameters.widget.*;
      import org.knime.node.parameters.widget.choices.*;
      import org.knime.node.parameters.widget.message.*;
      import org.knime.node.parameters.widget.number.*;
      import org.lnclink.nodes.adapter.Surveyor;
      import org.lnclink.nodes.form.*;
      import org.lnclink.nodes.stage.Dialog;
      import org.lnclink.nodes.stage.DialogPresets;
      import org.lnclink.runtime.InputException;
      import org.lnclink.settings.Settings;

      /** Generated from {@link %3$s}. */
      @LoadDefaultsForAbsentFields
      public final class %2$s implements NodeParameters, Dialog<%3$s> {
      %4$s
        @Override
        public %3$s settings() {
          Map<String, String> fields = Map.ofEntries(%5$s);
          return %6$s;
        }

        @Override
        public void validate() throws InvalidSettingsException {
          try {
            settings();
          } catch (InputException e) {
            throw new InvalidSettingsException(Wording.message(e, %3$s.class), e);
          }
        }
      }
      """;

  private final Class<? extends Record> stage;
  private final List<SettingEntry> entries;
  private final List<String> groups;
  private final Optional<SettingEntry> preset;
  private final StringBuilder members = new StringBuilder();

  /** For each setting, the expression that gives it as it would be typed. */
  private final List<String> texts = new ArrayList<>();

  private DialogGenerator(Class<? extends Record> stage) {
    this.stage = stage;
    entries = Settings.entries(stage);
    groups =
        entries.stream()
            .map(entry -> entry.setting().group())
            .filter(group -> !group.isEmpty())
            .distinct()
            .toList();
    preset =
        entries.stream().filter(entry -> Preset.class.isAssignableFrom(entry.type())).findFirst();
  }

  /** The argument is the folder for generated sources. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createDirectories(Path.of(arguments[0], PACKAGE.split("\\.")));
    PathUtils.cleanDirectory(folder);
    for (ClassPath.ClassInfo info :
        ClassPath.from(Stage.class.getClassLoader()).getTopLevelClassesRecursive("org.lnclink")) {
      if (info.getSimpleName().endsWith("Settings")
          && info.load().isAnnotationPresent(Stage.class)) {
        String name = info.getSimpleName().replaceAll("Settings$", "Dialog");
        Files.writeString(
            folder.resolve(name + ".java"),
            new DialogGenerator(info.load().asSubclass(Record.class)).source(name));
      }
    }
  }

  private String source(String name) {
    survey();
    groups.forEach(this::section);
    entries.forEach(this::field);
    preset.ifPresent(
        entry -> {
          subclass("ChosenPreset", "PresetValue.Follower", reference(entry));
          line("@ValueReference(PresetValue.FilledFrom.class) @ValueProvider(ChosenPreset.class)");
          line("String filledFrom = %s;", quoted(entry.setting().initial()));
        });
    String made =
        preset.isPresent()
            ? "DialogPresets.settings(%s.class, fields, filledFrom)"
            : "Settings.of(%s.class, fields)";
    return CLASS.formatted(
        PACKAGE,
        name,
        stage.getName(),
        members,
        String.join(",", texts),
        made.formatted(stage.getName()));
  }

  private void survey() {
    if (entries.stream().anyMatch(DialogGenerator::isPicked)) {
      String columns =
          entries.stream()
              .filter(entry -> entry.setting().column())
              .map(entry -> "Map.entry(%s, %s)".formatted(quoted(entry.key()), reference(entry)))
              .collect(Collectors.joining(", "));
      subclass("Inputs", "Surveyor", stage.getName() + ".class", "Map.ofEntries(" + columns + ")");
      subclass("Note", "Hint", stage.getName() + ".class", "Inputs.class");
      line("@TextMessage(Note.class) @org.jspecify.annotations.Nullable Void note;");
    }
  }

  /** A section is advanced, or hidden, where all of its settings are. */
  private void section(String group) {
    List<SettingEntry> own =
        entries.stream().filter(entry -> entry.setting().group().equals(group)).toList();
    int place = groups.indexOf(group);
    line("@Section(title = %s)", quoted(group));
    if (place > 0) {
      line("@After(Group%d.class)", place - 1);
    }
    if (own.stream().allMatch(entry -> entry.setting().advanced())) {
      line("@Advanced");
    }
    if (own.stream().map(SettingEntry::condition).distinct().count() == 1
        && own.get(0).condition().isPresent()) {
      line(effect(own.get(0)));
    }
    line("interface Group%d {}", place);
  }

  private void field(SettingEntry entry) {
    Setting setting = entry.setting();
    String own = name(entry);
    List<String> annotations = new ArrayList<>();
    String type = widget(entry, annotations);
    String boxed = type.equals(entry.type().getName()) ? boxed(entry) : type;
    if (setting.pick() != Pick.MODELS) {
      line("interface %sField extends ParameterReference<%s> {}", own, boxed);
    }
    annotations.add("@ValueReference(" + reference(entry) + ")");
    if (supplied().contains(entry.key())) {
      subclass(
          own + "Value",
          "PresetValue<" + boxed + ">",
          stage.getName() + ".class",
          quoted(entry.key()),
          boxed + "::valueOf",
          reference(entry),
          "ChosenPreset.class");
      annotations.add("@ValueProvider(" + own + "Value.class)");
    }
    if (isPicked(entry)) {
      subclass(
          own + "Offers",
          "Offers",
          stage.getName() + ".class",
          quoted(entry.key()),
          "Inputs.class",
          reference(entry));
      annotations.add("@ChoicesProvider(" + own + "Offers.class)");
    }
    entry
        .condition()
        .ifPresent(
            when -> {
              line("static final class %sApplies implements EffectPredicateProvider {", own);
              line("  @Override @SuppressWarnings(\"unchecked\")");
              line(
                  "  public EffectPredicate init(PredicateInitializer fields) { return %s; } }",
                  predicate(when));
              annotations.add(effect(entry));
            });
    if (groups.contains(setting.group())) {
      annotations.add("@Layout(Group" + groups.indexOf(setting.group()) + ".class)");
    }
    annotations.forEach(annotation -> line("%s", annotation));
    line(
        "@Widget(title = %s, description = %s, advanced = %s)",
        quoted(setting.title()), quoted(help(entry)), setting.advanced());
    boolean stored = annotations.contains(persistor(entry));
    line(
        "%s %s = %s;\n",
        type,
        entry.key(),
        stored ? "new " + own + "Store().initial()" : literal(entry, setting.initial()));
    String text =
        stored
            ? "new " + own + "Store().text(%s)"
            : "Settings.text(Objects.requireNonNullElse(%s, \"\"))";
    String value = TYPED.containsKey(setting.pick()) ? typed(entry, annotations) : entry.key();
    texts.add("\n        Map.entry(%s, %s)".formatted(quoted(entry.key()), text.formatted(value)));
  }

  /**
   * KNIME's picker takes no names but its own, so a second field does. Returns the expression for
   * both.
   */
  private String typed(SettingEntry entry, List<String> ofPicker) {
    String names = TYPED.get(entry.setting().pick());
    ofPicker.stream()
        .filter(annotation -> annotation.matches("@(Layout|Effect).*"))
        .forEach(annotation -> line("%s", annotation));
    line(
        "@Widget(title = %s, description = %s, advanced = %s)",
        quoted("Other " + names),
        quoted(
            "The list above offers the best-studied "
                + names
                + " of the input. Type any other name, synonym or id here, and press Enter."),
        entry.setting().advanced());
    line("String[] %sTyped = {};\n", entry.key());
    return "%1$s, %1$sTyped".formatted(entry.key());
  }

  /** Declares what the field's kind of widget needs, and returns the field's type. */
  private String widget(SettingEntry entry, List<String> annotations) {
    if (entry.list()) {
      return list(entry, annotations);
    } else if (entry.type().isEnum()) {
      return choice(entry, annotations);
    } else if (entry.setting().column()) {
      store(entry, annotations, "Header");
      return "String";
    }
    limits(entry, annotations);
    Optional<Unset> unset = entry.unset();
    if (unset.isEmpty()) {
      return entry.type().getName();
    }
    String type = boxed(entry);
    store(entry, annotations, "Ticked<" + type + ">", type + ".class");
    line(
        "static final class %sStart implements OptionalWidget.DefaultValueProvider<%s> {",
        name(entry), type);
    line(
        "  @Override public %s computeState(NodeParametersInput input) { return %s; } }",
        type, literal(entry, unset.get().start()));
    annotations.add("@OptionalWidget(defaultProvider = " + name(entry) + "Start.class)");
    return "Optional<" + type + ">";
  }

  private String list(SettingEntry entry, List<String> annotations) {
    Pick pick = entry.setting().pick();
    String row = ROWS.getOrDefault(pick, "");
    if (row.isEmpty()) {
      store(entry, annotations, "Tags");
      return "String[]";
    }
    store(entry, annotations, "Listed<" + row + ">", row + "[]::new", row + "::new");
    annotations.add(
        pick == Pick.MODEL_SETTINGS
            ? "@ArrayWidget(addButtonText = \"Add setting\", elementTitle = \"Setting\")"
            : "@ArrayWidget(addButtonText = \"Add\", elementLayout = ArrayWidget.ElementLayout.HORIZONTAL_SINGLE_LINE)");
    return row + "[]";
  }

  private String choice(SettingEntry entry, List<String> annotations) {
    String type = name(entry) + "Choice";
    Map<String, String> labels = labels(entry);
    line("enum %s {", type);
    for (Object constant : entry.type().getEnumConstants()) {
      line(
          "  @Label(%s) %s,",
          quoted(labels.get(Settings.text(constant))), ((Enum<?>) constant).name());
    }
    line("}");
    store(entry, annotations, "Choice<" + type + ">", type + ".class");
    annotations.add(
        String.join("", labels.values()).length() <= SWITCH_LETTERS
            ? "@ValueSwitchWidget"
            : "@RadioButtonsWidget");
    return type;
  }

  private void limits(SettingEntry entry, List<String> annotations) {
    Setting setting = entry.setting();
    boolean leastIsOff =
        entry.unset().filter(off -> off.value().equals(Settings.text(setting.min()))).isPresent();
    List<String> limits = new ArrayList<>();
    for (String end : List.of("Min", "Max")) {
      double limit = end.equals("Max") ? setting.max() : setting.min() + (leastIsOff ? 1 : 0);
      if (Double.isFinite(limit)) {
        line(
            "static final class %s%s extends NumberInputWidgetValidation.%2$sValidation {",
            name(entry), end);
        line("  @Override protected double get%s() { return %s; } }", end, limit);
        limits.add(
            "%sValidation = %s%s.class".formatted(StringUtils.uncapitalize(end), name(entry), end));
      }
    }
    if (!limits.isEmpty()) {
      annotations.add("@NumberInputWidget(" + String.join(", ", limits) + ")");
    }
  }

  private void store(SettingEntry entry, List<String> annotations, String kind, String... more) {
    List<String> arguments =
        new ArrayList<>(List.of(stage.getName() + ".class", quoted(entry.key())));
    arguments.addAll(List.of(more));
    subclass(name(entry) + "Store", "Stored." + kind, arguments.toArray(String[]::new));
    annotations.add(persistor(entry));
  }

  private String predicate(SettingEntry.Condition when) {
    SettingEntry other = Settings.entry(stage, when.key());
    if (other.type() == boolean.class) {
      return "fields.getBoolean(%s).is%s()"
          .formatted(reference(other), StringUtils.capitalize(when.values().get(0)));
    } else if (!other.type().isEnum()) {
      return "fields.getString(%s).matchesPattern(\"^(%s)$\")"
          .formatted(reference(other), String.join("|", when.values()));
    }
    return when.values().stream()
        .map(
            word ->
                name(other) + "Choice." + ((Enum<?>) Settings.choice(other.type(), word)).name())
        .collect(
            Collectors.joining(", ", "fields.getEnum(" + reference(other) + ").isOneOf(", ")"));
  }

  private Set<String> supplied() {
    return preset.stream()
        .flatMap(entry -> Arrays.stream(entry.type().getEnumConstants()))
        .flatMap(choice -> ((Preset) choice).supplied().keySet().stream())
        .collect(Collectors.toSet());
  }

  /** KNIME makes each helper from its class, with no arguments. */
  private void subclass(String name, String parent, String... arguments) {
    line(
        "static final class %1$s extends %2$s { %1$s() { super(%3$s); } }",
        name, parent, String.join(", ", arguments));
  }

  private void line(String format, Object... arguments) {
    members.append("  ").append(format.formatted(arguments)).append('\n');
  }

  /** The help, with a line under its label for each value that it explains. */
  private static String help(SettingEntry entry) {
    String help = StringEscapeUtils.escapeXml10(entry.setting().help());
    for (Map.Entry<String, String> label : labels(entry).entrySet()) {
      help =
          help.replaceAll(
              "(^|(?<=\\.) )" + Pattern.quote(label.getKey()) + ": ",
              Matcher.quoteReplacement(
                  "<br/><b>" + StringEscapeUtils.escapeXml10(label.getValue()) + "</b>: "));
    }
    return help.replaceFirst("^<br/>", "")
        + entry.unset().map(off -> " Unticked, it " + off.means() + ".").orElse("");
  }

  private static Map<String, String> labels(SettingEntry entry) {
    Map<String, String> labels = new LinkedHashMap<>();
    for (String word : entry.type().isEnum() ? entry.choices() : List.<String>of()) {
      labels.put(
          word, StringUtils.capitalize(word.replace('-', ' ')).replaceAll("(?i)lncrna", "lncRNA"));
    }
    labels.putAll(entry.labels());
    return labels;
  }

  private static boolean isPicked(SettingEntry entry) {
    Pick pick = entry.setting().pick();
    return entry.setting().column() || (pick != Pick.NOTHING && !ROWS.containsKey(pick));
  }

  private static String name(SettingEntry entry) {
    return StringUtils.capitalize(entry.key());
  }

  private static String reference(SettingEntry entry) {
    return (entry.setting().pick() == Pick.MODELS
            ? "ItemRow.Trial.ChosenModel"
            : name(entry) + "Field")
        + ".class";
  }

  private static String effect(SettingEntry entry) {
    return "@Effect(predicate = " + name(entry) + "Applies.class, type = Effect.EffectType.SHOW)";
  }

  private static String persistor(SettingEntry entry) {
    return "@Persistor(" + name(entry) + "Store.class)";
  }

  private static String boxed(SettingEntry entry) {
    return ClassUtils.primitiveToWrapper(entry.type()).getSimpleName();
  }

  private static String literal(SettingEntry entry, String text) {
    return entry.type() == String.class
        ? quoted(text)
        : text + (entry.type() == long.class ? "L" : entry.type() == double.class ? "d" : "");
  }

  private static String quoted(String text) {
    return '"' + StringEscapeUtils.escapeJava(text) + '"';
  }
}
