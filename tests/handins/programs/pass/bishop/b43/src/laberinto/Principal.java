package laberinto;

import java.io.IOException;

// Practica 4
public class Principal {
    public static void main(String[] args) {
        if (args.length == 0) {
            System.err.println("Falta el nombre del fichero");
            return;
        }
        try {
            Laberinto lab = new Laberinto(args[0]);
            System.out.println("=== El laberinto del alfil ===");
            if (lab.resolver()) {
                System.out.println("\nCamino encontrado (marcado con A):");
                System.out.print(lab);
            } else {
                System.out.println("\nEl alfil no puede llegar a la salida.");
            }
        } catch (IOException e) {
            System.err.println("No se pudo leer " + args[0]);
        }
    }
}
