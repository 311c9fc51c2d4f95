package crossword.ssh;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import io.netty.channel.ChannelHandlerContext;
import io.netty.util.concurrent.EventExecutor;
import java.util.concurrent.Callable;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;
import org.mockito.ArgumentMatchers;

class ChannelIoSessionTest {
  @Test
  void aLoopThatEndsJustAsTheGameDoesIsNoFault() {
    EventExecutor loop = mock();
    when(loop.schedule(ArgumentMatchers.<Callable<?>>any(), anyLong(), any()))
        .thenThrow(new RejectedExecutionException());
    ChannelHandlerContext context = mock();
    when(context.executor()).thenReturn(loop);
    ChannelIoSession session = new ChannelIoSession(context, Runnable::run, new Handshakes());

    assertThatNoException().isThrownBy(session::closeSoon);
    verify(loop).schedule(ArgumentMatchers.<Callable<?>>any(), anyLong(), any());
  }
}
