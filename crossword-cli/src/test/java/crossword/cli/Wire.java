package crossword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import crossword.protocol.ClientFrame;
import crossword.protocol.Cuts;
import crossword.protocol.FrameJson;
import crossword.protocol.ServerFrame;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;

/** A plain blocking socket that speaks frames. */
final class Wire implements AutoCloseable {
  private final Socket socket;
  private final BufferedReader in;

  Wire(int port) throws IOException {
    socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout(20_000);
    in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
  }

  Wire send(ClientFrame frame) throws IOException {
    socket.getOutputStream().write(Cuts.join(FrameJson.write(frame), new byte[] {'\n'}));
    return this;
  }

  <T extends ServerFrame> T await(Class<T> type) throws IOException {
    for (String line = in.readLine(); line != null && line.endsWith("}"); line = in.readLine()) {
      ServerFrame frame = FrameJson.readServerFrame(line.getBytes(UTF_8)).orElseThrow();
      if (type.isInstance(frame)) {
        return type.cast(frame);
      }
    }
    throw new EOFException();
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
