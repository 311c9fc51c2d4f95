package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.MessageToMessageDecoder;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.multipart.DefaultHttpDataFactory;
import io.netty.handler.codec.http.multipart.HttpData;
import io.netty.handler.codec.http.multipart.HttpPostRequestDecoder;
import io.netty.handler.codec.http.multipart.InterfaceHttpData;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Reads an HTTP form as its body comes, and then gives each field as "name=value". */
public final class FormDecoder extends MessageToMessageDecoder<HttpObject> {
  private Optional<HttpPostRequestDecoder> form = Optional.empty();

  @Override
  protected void decode(ChannelHandlerContext context, HttpObject part, List<Object> out)
      throws IOException {
    if (part instanceof HttpRequest request) {
      form = Optional.of(new HttpPostRequestDecoder(new DefaultHttpDataFactory(false), request));
    } else if (part instanceof HttpContent content) {
      form.orElseThrow().offer(content);
    }
    if (part instanceof LastHttpContent) {
      for (InterfaceHttpData field : form.orElseThrow().getBodyHttpDatas()) {
        out.add(field.getName() + "=" + ((HttpData) field).getString(UTF_8));
      }
      dropForm();
    }
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    dropForm();
  }

  private void dropForm() {
    form.ifPresent(HttpPostRequestDecoder::destroy);
    form = Optional.empty();
  }
}
