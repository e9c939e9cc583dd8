package org.lnclink.report.page;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Headless Chromium, which with its driver must be on the PATH. Tests are skipped without them. */
final class Browser implements AutoCloseable {
  private static final int POLLS = 600;

  private final Path folder;
  private final ChromeDriverService service;
  final RemoteWebDriver driver;

  Browser(Path folder) throws IOException {
    this.folder = folder;
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                // A page that stays in memory would hide what Back does to one that does not.
                "--disable-features=BackForwardCache",
                "--window-size=600,900")
            .setExperimentalOption(
                "prefs",
                Map.of(
                    "download.default_directory",
                    folder.toString(),
                    "profile.default_content_setting_values.automatic_downloads",
                    1));
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    service =
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build();
    service.start();
    driver = new RemoteWebDriver(service.getUrl(), options, false);
  }

  private static File onPath(String program) {
    Optional<File> found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> new File(folder, program))
            .filter(File::canExecute)
            .findFirst();
    assumeTrue(found.isPresent(), program + " is not on the PATH");
    return found.orElseThrow();
  }

  void open(String html) throws IOException {
    driver.get(
        Files.writeString(Files.createTempFile(folder, "page", ".html"), html).toUri().toString());
  }

  /** Opens a page in a frame as closed as that of a KNIME view. */
  void openAsView(String html) throws IOException {
    open(
        "<meta charset=utf-8><iframe width=560 height=700 sandbox='allow-scripts allow-downloads' srcdoc=\""
            + StringEscapeUtils.escapeHtml4(html)
            + "\"></iframe>");
    driver.switchTo().frame(0);
  }

  WebElement one(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** The texts of the elements that are visible. */
  List<String> texts(String selector) {
    return driver.findElements(By.cssSelector(selector)).stream()
        .map(WebElement::getText)
        .filter(text -> !text.isEmpty())
        .toList();
  }

  Object script(String code, Object... arguments) {
    return driver.executeScript(code, arguments);
  }

  /** Clicks as a reader does, with the element clear of the controls that stay on top. */
  void click(String selector) {
    script("arguments[0].scrollIntoView({block: 'center'})", one(selector));
    one(selector).click();
  }

  void choose(String list, String value) {
    driver.findElements(By.cssSelector(list + " option")).stream()
        .filter(option -> value.equals(option.getDomProperty("value")))
        .findFirst()
        .orElseThrow()
        .click();
  }

  /** What is on the clipboard. It leaves the page. */
  String pasted() throws IOException {
    open("<textarea></textarea>");
    one("textarea").sendKeys(Keys.chord(Keys.CONTROL, "v"));
    return String.valueOf(one("textarea").getDomProperty("value"));
  }

  /** The text of a file that the page saves, once it is there. */
  String saved(String name) throws IOException, InterruptedException {
    Path file = folder.resolve(name);
    for (int poll = 0; poll < POLLS && !(Files.exists(file) && Files.size(file) > 0); poll++) {
      Thread.sleep(100);
    }
    String text = Files.readString(file);
    Files.delete(file);
    return text;
  }

  @Override
  public void close() {
    driver.quit();
    service.stop();
  }
}
