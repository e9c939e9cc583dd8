import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.lnclink.settings.Preset;
import org.lnclink.settings.Setting;
import org.lnclink.settings.SettingEntry;
import org.lnclink.settings.Settings;
import org.lnclink.settings.Stage;
import org.nd4j.shade.guava.reflect.ClassPath;

/**
 * Writes a dialog's class for each of core's settings records: GipSettings gives GipDialog. KNIME
 * builds dialogs from annotated fields, and the record is where defaults, ranges and help stand.
 */
public final class DialogGenerator {
  private static final String PACKAGE = "org.lnclink.nodes.dialog";

  /** Words of a choice that are not written in plain lower case. */
  private static final Map<String, String> SPELLINGS =
      Map.of("lncrna", "lncRNA", "lncrnas", "lncRNAs", "gcn", "GCN", "gat", "GAT", "sage", "SAGE");

  private static final String CLASS =
      """
      package %1$s;

      import java.util.List;
      import java.util.Map;
      import java.util.Objects;
      import org.knime.core.node.InvalidSettingsException;
      import org.knime.node.parameters.NodeParameters;
      import org.knime.node.parameters.NodeParametersInput;
      import org.knime.node.parameters.Advanced;
      import org.knime.node.parameters.Widget;
      import org.knime.node.parameters.layout.After;
      import org.knime.node.parameters.layout.Layout;
      import org.knime.node.parameters.layout.Section;
      import org.knime.node.parameters.updates.Effect;
      import org.knime.node.parameters.updates.EffectPredicate;
      import org.knime.node.parameters.updates.EffectPredicateProvider;
      import org.knime.node.parameters.updates.ParameterReference;
      import org.knime.node.parameters.updates.ValueProvider;
      import org.knime.node.parameters.updates.ValueReference;
      import org.knime.node.parameters.migration.LoadDefaultsForAbsentFields;
      import org.knime.node.parameters.widget.choices.ChoicesProvider;
      import org.knime.node.parameters.widget.choices.StringChoice;
      import org.knime.node.parameters.widget.choices.StringChoicesProvider;
      import org.knime.node.parameters.widget.number.NumberInputWidget;
      import org.knime.node.parameters.widget.number.NumberInputWidgetValidation;
      import org.lnclink.runtime.InputException;
      import org.lnclink.settings.Settings;
      import org.lnclink.nodes.adapter.Choices;
      import org.lnclink.nodes.adapter.PresetValue;
      import org.lnclink.nodes.stage.Dialog;
      import org.lnclink.nodes.stage.DialogPresets;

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
            throw new InvalidSettingsException(e.getMessage(), e);
          }
        }
      }
      """;

  private static final String CHOICES =
      """
        static final class %1$sChoices implements StringChoicesProvider {
          @Override
          public List<StringChoice> computeState(NodeParametersInput input) {
            return %2$s;
          }
        }

      """;

  private static final String LIMIT =
      """
        static final class %1$s%2$s extends NumberInputWidgetValidation.%2$sValidation {
          @Override
          protected double get%2$s() {
            return %3$s;
          }
        }

      """;

  private static final String CONDITION =
      """
        static final class %1$sApplies implements EffectPredicateProvider {
          @Override
          public EffectPredicate init(PredicateInitializer fields) {
            return %2$s;
          }
        }

      """;

  private static final String FROM_PRESET =
      """
        static final class %1$sValue extends PresetValue<%2$s> {
          %1$sValue() {
            super(%3$s.class, "%4$s", %2$s::valueOf, %1$sField.class);
          }
        }

      """;

  private static final String FILLED_FROM =
      """
        @ValueReference(PresetValue.FilledFrom.class)
        @ValueProvider(PresetValue.Follower.class)
        String filledFrom = "%s";
      """;

  private DialogGenerator() {}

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
            folder.resolve(name + ".java"), source(name, info.load().asSubclass(Record.class)));
      }
    }
  }

  private static String source(String name, Class<? extends Record> type) {
    List<SettingEntry> entries = Settings.entries(type);
    Map<String, String> defaults = Settings.texts(Settings.of(type));
    Optional<SettingEntry> preset =
        entries.stream().filter(entry -> Preset.class.isAssignableFrom(entry.type())).findFirst();
    Set<String> supplied =
        preset.stream()
            .flatMap(entry -> Arrays.stream(entry.type().getEnumConstants()))
            .flatMap(choice -> ((Preset) choice).supplied().keySet().stream())
            .collect(Collectors.toSet());
    List<String> groups =
        entries.stream()
            .map(entry -> entry.setting().group())
            .filter(group -> !group.isEmpty())
            .distinct()
            .toList();
    StringBuilder fields = new StringBuilder(sections(groups, entries));
    for (SettingEntry entry : entries) {
      String own = StringUtils.capitalize(entry.key());
      List<String> annotations = new ArrayList<>();
      if (preset.equals(Optional.of(entry))) {
        annotations.add("@ValueReference(PresetValue.Chosen.class)");
      } else if (supplied.contains(entry.key()) || isCondition(entry, entries)) {
        fields.append(
            "  interface %sField extends ParameterReference<%s> {}\n\n"
                .formatted(own, boxed(entry)));
        annotations.add("@ValueReference(" + own + "Field.class)");
      }
      if (supplied.contains(entry.key())) {
        fields.append(FROM_PRESET.formatted(own, boxed(entry), type.getName(), entry.key()));
        annotations.add("@ValueProvider(" + own + "Value.class)");
      }
      entry
          .condition()
          .ifPresent(
              when -> {
                fields.append(CONDITION.formatted(own, predicate(when)));
                annotations.add(
                    "@Effect(predicate = " + own + "Applies.class, type = Effect.EffectType.SHOW)");
              });
      if (groups.contains(entry.setting().group())) {
        annotations.add("@Layout(Group" + groups.indexOf(entry.setting().group()) + ".class)");
      }
      fields.append(field(entry, defaults.get(entry.key()), annotations)).append('\n');
    }
    preset.ifPresent(entry -> fields.append(FILLED_FROM.formatted(defaults.get(entry.key()))));
    String values =
        entries.stream()
            .map(
                entry ->
                    "\n        Map.entry(\"%1$s\", Settings.text(Objects.requireNonNullElse(%1$s, \"\")))"
                        .formatted(entry.key()))
            .collect(Collectors.joining(","));
    String made =
        preset.isPresent()
            ? "DialogPresets.settings(%s.class, fields, filledFrom)"
            : "Settings.of(%s.class, fields)";
    return CLASS.formatted(
        PACKAGE, name, type.getName(), fields, values, made.formatted(type.getName()));
  }

  private static String sections(List<String> groups, List<SettingEntry> entries) {
    StringBuilder text = new StringBuilder();
    for (int g = 0; g < groups.size(); g++) {
      String group = groups.get(g);
      boolean advanced =
          entries.stream()
              .map(SettingEntry::setting)
              .filter(setting -> setting.group().equals(group))
              .allMatch(Setting::advanced);
      text.append("  @Section(title = " + quoted(group) + ")\n")
          .append(g == 0 ? "" : "  @After(Group" + (g - 1) + ".class)\n")
          .append(advanced ? "  @Advanced\n" : "")
          .append("  interface Group" + g + " {}\n\n");
    }
    return text.toString();
  }

  private static boolean isCondition(SettingEntry entry, List<SettingEntry> entries) {
    return entries.stream()
        .flatMap(other -> other.condition().stream())
        .anyMatch(when -> when.key().equals(entry.key()));
  }

  private static String predicate(SettingEntry.Condition when) {
    String field = StringUtils.capitalize(when.key()) + "Field.class";
    return switch (String.join("|", when.values())) {
      case "true" -> "fields.getBoolean(" + field + ").isTrue()";
      case "false" -> "fields.getBoolean(" + field + ").isFalse()";
      default ->
          "fields.getString("
              + field
              + ").matchesPattern(\"^("
              + String.join("|", when.values())
              + ")$\")";
    };
  }

  private static String boxed(SettingEntry entry) {
    return entry.type().isPrimitive() && !entry.list()
        ? ClassUtils.primitiveToWrapper(entry.type()).getSimpleName()
        : "String";
  }

  /** A choice is a String, so that workflows and flow variables use the command line's words. */
  private static String field(SettingEntry entry, String initial, List<String> annotations) {
    Setting setting = entry.setting();
    String name = StringUtils.capitalize(entry.key());
    StringBuilder text = new StringBuilder();
    List<String> limits = new ArrayList<>();
    if (!entry.list() && Double.isFinite(setting.min())) {
      text.append(LIMIT.formatted(name, "Min", setting.min()));
      limits.add("minValidation = " + name + "Min.class");
    }
    if (!entry.list() && Double.isFinite(setting.max())) {
      text.append(LIMIT.formatted(name, "Max", setting.max()));
      limits.add("maxValidation = " + name + "Max.class");
    }
    if (entry.type().isEnum() || setting.column()) {
      String choices =
          setting.column()
              ? "Choices.columns(input, " + initial.isEmpty() + ")"
              : choices(entry.type());
      text.append(CHOICES.formatted(name, choices));
      text.append("  @ChoicesProvider(" + name + "Choices.class)\n");
    } else if (!limits.isEmpty()) {
      text.append("  @NumberInputWidget(" + String.join(", ", limits) + ")\n");
    }
    annotations.forEach(annotation -> text.append("  ").append(annotation).append('\n'));
    text.append(
        "  @Widget(title = %s, description = %s, advanced = %s)\n"
            .formatted(
                quoted(setting.title()),
                quoted(StringEscapeUtils.escapeXml10(setting.help())),
                setting.advanced()));
    boolean plain = entry.type().isPrimitive() && !entry.list();
    String literal =
        !plain
            ? quoted(initial)
            : initial
                + (entry.type() == long.class ? "L" : entry.type() == double.class ? "d" : "");
    String type = plain ? entry.type().getName() : "String";
    return text + "  " + type + " " + entry.key() + " = " + literal + ";\n";
  }

  private static String choices(Class<?> type) {
    return Arrays.stream(type.getEnumConstants())
        .map(Settings::text)
        .map(word -> "new StringChoice(" + quoted(word) + ", " + quoted(label(word)) + ")")
        .collect(Collectors.joining(", ", "List.of(", ")"));
  }

  private static String label(String choice) {
    String label =
        Arrays.stream(choice.split("-"))
            .map(word -> SPELLINGS.getOrDefault(word, word))
            .collect(Collectors.joining(" "));
    return label.startsWith("lncRNA") ? label : StringUtils.capitalize(label);
  }

  private static String quoted(String text) {
    return '"' + StringEscapeUtils.escapeJava(text) + '"';
  }
}
