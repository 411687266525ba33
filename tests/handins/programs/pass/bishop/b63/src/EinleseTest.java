import java.nio.file.*;

// nur zum Testen, ob das Einlesen klappt
public class EinleseTest {
    public static void main(String[] args) throws Exception {
        String datei = args.length > 0 ? args[0] : "mazes/eigenes.txt";
        for (String z : Files.readAllLines(Paths.get(datei))) System.out.println(z);
    }
}
