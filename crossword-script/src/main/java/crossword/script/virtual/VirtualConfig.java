package crossword.script.virtual;

import io.netty.channel.socket.DefaultSocketChannelConfig;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.SocketChannelConfig;
import java.io.IOException;
import java.net.Socket;

/** A virtual socket's options. A real socket that is never connected keeps those of the kernel. */
final class VirtualConfig extends DefaultSocketChannelConfig {
  private final Runnable stopReading;

  /** Netty sets this on every socket. Kept here, it saves each run a call to the kernel. */
  private boolean noDelay;

  VirtualConfig(SocketChannel channel, Runnable stopReading) {
    super(channel, new Socket(java.net.Proxy.NO_PROXY));
    this.stopReading = stopReading;
  }

  @Override
  public SocketChannelConfig setTcpNoDelay(boolean value) {
    noDelay = value;
    return this;
  }

  @Override
  public boolean isTcpNoDelay() {
    return noDelay;
  }

  @Override
  protected void autoReadCleared() {
    stopReading.run();
  }

  void close() throws IOException {
    javaSocket.close();
  }
}
