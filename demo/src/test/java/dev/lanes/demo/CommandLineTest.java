package dev.lanes.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
  private record Result(int exit, List<String> out, List<String> err) {
    String lastLine() {
      assertThat(exit).as("%s", err).isZero();
      return out.get(out.size() - 1);
    }
  }

  @TempDir Path folder;

  @Test
  void theChecksumFollowsTheSeedAndTheTicks() {
    String line = run("--entities 50 --seed 1 --ticks 10").lastLine();

    assertThat(line)
        .matches("entities=50 checksum=[0-9a-f]{8}")
        .isEqualTo(run("--entities 50 --seed 1 --ticks 10").lastLine())
        .isNotEqualTo(run("--entities 50 --seed 2 --ticks 10").lastLine())
        .isNotEqualTo(run("--entities 50 --seed 1 --ticks 11").lastLine());
  }

  @Test
  void thePictureShowsTheBalls() throws IOException {
    run("--entities 0 --ticks 0 --png ~empty.png").lastLine();
    run("--ticks 5 --png ~new/full.png").lastLine();

    assertThat(coloursIn("empty.png")).isOne();
    assertThat(coloursIn("new/full.png")).isGreaterThan(100);
  }

  @Test
  void twoHundredTicksOfShipsEqualAHundredThenASaveThenAHundred() {
    String whole = run("--game ships --entities 80 --ticks 200").lastLine();
    String half = run("--game ships --entities 80 --ticks 100 --save ~half.json").lastLine();

    assertThat(run("--game ships --load ~half.json --ticks 100").lastLine())
        .isEqualTo(whole)
        .isNotEqualTo(half);
  }

  @Test
  void thePictureShowsTheShips() throws IOException {
    run("--game ships --entities 0 --ticks 5 --png ~empty.png").lastLine();
    run("--game ships --ticks 5 --png ~full.png").lastLine();

    assertThat(coloursIn("empty.png")).isOne();
    assertThat(coloursIn("full.png")).isGreaterThan(100);
  }

  @Test
  void aDuelReportsItsRollbacksAndGoesOnFromASave() throws IOException {
    Result whole = run("--game duel --ticks 200 --png ~duel.png");
    String half = run("--game duel --ticks 100 --save ~half.json").lastLine();

    assertThat(whole.out())
        .filteredOn(line -> line.matches("peer=.* rollbacks=[1-9].*"))
        .hasSize(2);
    assertThat(coloursIn("duel.png")).isGreaterThan(100);
    assertThat(run("--game duel --load ~half.json --ticks 100").lastLine())
        .isEqualTo(whole.lastLine())
        .isNotEqualTo(half)
        .isNotEqualTo(run("--game duel --ticks 200 --seed 2").lastLine());
  }

  @Test
  void helpNamesEveryOption() {
    assertThat(String.join("\n", run("--help").out()))
        .contains(
            "--game", "--headless", "--entities", "--ticks", "--seed", "--load", "--save", "--png");
  }

  @ParameterizedTest
  @CsvSource({
    "--entities -1, 2, --entities must be from 0",
    "--entities 2000000000, 2, --entities must be from 0",
    "--entities many, 2, is not an int",
    "--ticks -1, 2, --ticks must be 0 or more",
    "--game chess, 2, --game",
    "--game ships --entities 1001, 2, --entities must be from 0 to 1000",
    "--game ships --load ~cut.json, 1, cut.json",
    "--game duel --entities 2, 2, apply to a duel",
    "--game duel --load ~cut.json, 1, cut.json",
    "--tick 1, 2, Unknown option",
    "--load ~cut.json --entities 5, 2, don't go together",
    "--load ~cut.json --png ~./cut.json, 2, would overwrite the save",
    "--save ~same --png ~same, 2, would overwrite the save",
    "--load ~missing.json, 1, missing.json",
    "--load ~cut.json, 1, cut.json",
    "--save ~, 1, it is a folder",
    "--save ~cut.json/save.json, 1, is not a folder",
    "--png ~cut.json/picture.png, 1, is not a folder"
  })
  void badInputGetsOneLineAndNoRun(String arguments, int exit, String message) throws IOException {
    run("--entities 5 --ticks 0 --save ~cut.json").lastLine();
    Path cut = folder.resolve("cut.json");
    Files.writeString(cut, Files.readString(cut).substring(0, 700));

    Result result = run(arguments);

    assertThat(result.exit()).isEqualTo(exit);
    assertThat(result.err()).singleElement().asString().contains(message);
    assertThat(result.out()).isEmpty();
  }

  /** Runs headless in this process. A leading ~ stands for the test's folder. */
  private Result run(String arguments) {
    String[] args =
        Arrays.stream(("--headless " + arguments).split(" "))
            .map(arg -> arg.startsWith("~") ? folder.resolve(arg.substring(1)).toString() : arg)
            .toArray(String[]::new);
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int exit = Main.run(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), args);
    return new Result(
        exit, out.toString(UTF_8).lines().toList(), err.toString(UTF_8).lines().toList());
  }

  private long coloursIn(String name) throws IOException {
    BufferedImage image = ImageIO.read(folder.resolve(name).toFile());
    int width = image.getWidth();
    return Arrays.stream(image.getRGB(0, 0, width, image.getHeight(), null, 0, width))
        .distinct()
        .count();
  }
}
