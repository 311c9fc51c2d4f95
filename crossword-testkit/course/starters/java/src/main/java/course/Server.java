package course;

/** Your server. Its arguments are a port and the puzzle's file. */
public class Server {
  public static void main(String[] arguments) throws Exception {
    int port = Integer.parseInt(arguments[0]);
    // arguments[1] names the puzzle's file. You will not need it before stage 10.
    System.out.println("Nothing listens on port " + port + " yet. Begin with pages/01-listen.md.");
  }
}
