package course;

/** Your client, for stage 13. Its argument is the server's port. */
public class Client {
  public static void main(String[] arguments) throws Exception {
    int port = Integer.parseInt(arguments[0]);
    System.out.println("Nothing connects to port " + port + " yet. See pages/13-client.md.");
  }
}
